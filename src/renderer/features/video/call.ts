// Keeps a seat in a call, and a line to everyone else in it. The lines outlast a hub that is away.
import type { ApolloClient } from '@apollo/client';
import { interval, merge } from 'rxjs';
import { calmed, eventsOf } from '#renderer/domain/hub/changes.ts';
import { tell } from '#renderer/domain/hub/requests.ts';
import { isPassing, refusalOf } from '#renderer/ui/refusal-of.ts';
import { newRecordId } from '#shared/codes.ts';
import { Refusal, type RefusalData } from '#shared/refusal.ts';
import { SEAT_HEARTBEAT, type Signal } from '#shared/video.ts';
import { openLine, type Line, type Tracks } from './line.ts';
import {
  LeaveVideoSeatDocument,
  SyncVideoSeatDocument,
  type SyncVideoSeatMutation,
  VideoCallChangedDocument,
} from './operations.generated.ts';

type State = SyncVideoSeatMutation['syncVideoSeat'];
export type Peer = State['peers'][number] & { stream: MediaStream | undefined };

export interface CallView {
  peers: Peer[];
  conversationId: number | null;
  isCutOff: boolean;
  /** Why we are out of the call, for good. */
  ended: RefusalData | null;
}

export interface Shown extends Tracks {
  sharing: boolean;
}

export interface Call {
  show(shown: Shown): void;
  leave(): void;
}

interface Options {
  client: ApolloClient;
  editionId: number;
  call: string;
  iceServers: RTCIceServer[];
  onView: (view: CallView) => void;
}

export function joinCall({ client, editionId, call, iceServers, onView }: Options): Call {
  const seatId = newRecordId();
  const lines = new Map<string, Line>();
  /** Both by the other's seat. */
  const [unsent, heard] = [new Map<string, Signal>(), new Map<string, string>()];
  let shown: Shown = { audio: null, video: null, sharing: false };
  let state: State | undefined;
  const life = { left: false, isCutOff: false, syncing: false, again: false };

  function report(ended: RefusalData | null = null): void {
    const peers = (state?.peers ?? []).map((peer) => {
      const line = lines.get(peer.seatId);
      return { ...peer, stream: line?.isUp() ? line.stream : undefined };
    });
    onView({
      peers,
      conversationId: state?.conversationId ?? null,
      isCutOff: life.isCutOff,
      ended,
    });
  }

  function dial(to: string, attempt: string, describe: (line: Line) => Promise<string>): void {
    lines.get(to)?.close();
    const line = openLine({ attempt, iceServers, tracks: () => shown, onChange: () => report() });
    lines.set(to, line);
    describe(line).then((description) => {
      if (lines.get(to) !== line) return;
      unsent.set(to, { seatId: to, attempt, description });
      void sync();
    }, console.warn);
  }

  function follow({ peers, signals }: State): void {
    for (const [to, line] of lines) {
      if (peers.some((peer) => peer.seatId === to)) continue;
      line.close();
      for (const known of [lines, unsent, heard]) known.delete(to);
    }
    for (const { seatId: from, attempt, description } of signals) {
      heard.set(from, attempt);
      const line = lines.get(from);
      if (from < seatId) dial(from, attempt, (fresh) => fresh.answer(description));
      else if (line?.attempt === attempt) line.hear(description).catch(console.warn);
    }
    for (const { seatId: to } of peers) {
      if (seatId < to && (lines.get(to)?.isLost() ?? true))
        dial(to, newRecordId(), (line) => line.offer());
    }
  }

  async function exchange(): Promise<void> {
    const signals = [...unsent.values()];
    const flags = { muted: !shown.audio, cameraOff: !shown.video, sharing: shown.sharing };
    const input = { call, seatId, joining: !state, ...flags, signals, heard: [...heard.values()] };
    const answer = await tell(client, SyncVideoSeatDocument, { editionId, input });
    life.isCutOff = false;
    if (life.left) return giveUpSeat();

    for (const signal of signals)
      if (unsent.get(signal.seatId) === signal) unsent.delete(signal.seatId);
    state = answer.syncVideoSeat;
    follow(state);
  }

  /** One at a time. Asked for meanwhile, it runs once more. */
  async function sync(): Promise<void> {
    life.again = life.syncing;
    if (life.syncing || life.left) return;
    life.syncing = true;
    const refusal = await exchange().then(() => null, refusalOf);
    life.syncing = false;
    if (refusal && !isPassing(new Refusal(refusal.code))) {
      leave();
      return report(refusal);
    }
    life.isCutOff ||= refusal !== null;
    report();
    if (life.again) await sync();
  }

  // If this is lost, the seat runs out by itself.
  const giveUpSeat = (): void =>
    void tell(client, LeaveVideoSeatDocument, { editionId, seatId }).catch(() => null);

  const changes = calmed(eventsOf(client, VideoCallChangedDocument, { editionId, call }), 100);
  const watching = merge(changes, interval(SEAT_HEARTBEAT)).subscribe(() => void sync());

  function leave(): void {
    if (life.left) return;
    life.left = true;
    watching.unsubscribe();
    for (const line of lines.values()) line.close();
    lines.clear();
    giveUpSeat();
  }

  return {
    show(next) {
      shown = next;
      for (const line of lines.values()) line.resend();
      void sync();
    },
    leave,
  };
}

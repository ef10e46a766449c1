// One connection to one other person. It carries one sound and one picture each way from the start,
// so muting or sharing a screen only swaps a track, and nothing is negotiated twice.
import { SECOND } from '#shared/time.ts';

const GATHERING_PATIENCE = 3 * SECOND;
const CONNECTING_PATIENCE = 20 * SECOND;
const SILENCE_PATIENCE = 5 * SECOND;

export type Tracks = Record<'audio' | 'video', MediaStreamTrack | null>;

export interface Line {
  attempt: string;
  stream: MediaStream;
  isUp(): boolean;
  /** It is time to start over. */
  isLost(): boolean;
  /** These two resolve to the description to send. */
  offer(): Promise<string>;
  answer(offer: string): Promise<string>;
  hear(answer: string): Promise<void>;
  /** Call when the tracks have changed. */
  resend(): void;
  close(): void;
}

interface Options {
  attempt: string;
  iceServers: RTCIceServer[];
  tracks: () => Tracks;
  onChange: () => void;
}

export function openLine({ attempt, iceServers, tracks, onChange }: Options): Line {
  const connection = new RTCPeerConnection({ iceServers, bundlePolicy: 'max-bundle' });
  const stream = new MediaStream();
  let giveUpAt = Date.now() + CONNECTING_PATIENCE;
  const isUp = (): boolean => connection.connectionState === 'connected';
  connection.addEventListener('track', ({ track }) => stream.addTrack(track));
  connection.addEventListener('connectionstatechange', () => {
    if (connection.connectionState !== 'connecting') giveUpAt = Date.now() + SILENCE_PATIENCE;
    onChange();
  });

  function resend(): void {
    for (const { sender, receiver } of connection.getTransceivers())
      sender.replaceTrack(tracks()[receiver.track.kind as keyof Tracks]).catch(console.warn);
  }

  async function describe(): Promise<string> {
    resend();
    await connection.setLocalDescription();
    await new Promise<void>((resolve) => {
      function ifDone(): void {
        if (connection.iceGatheringState === 'complete') resolve();
      }
      connection.addEventListener('icegatheringstatechange', ifDone);
      // A server that does not answer must not hold up the ways that are already known.
      setTimeout(resolve, GATHERING_PATIENCE);
      ifDone();
    });
    return connection.localDescription?.sdp ?? '';
  }

  return {
    attempt,
    stream,
    isUp,
    isLost: () => !isUp() && Date.now() > giveUpAt,
    offer() {
      for (const kind of ['audio', 'video']) connection.addTransceiver(kind);
      return describe();
    },
    async answer(sdp) {
      await connection.setRemoteDescription({ type: 'offer', sdp });
      for (const transceiver of connection.getTransceivers()) transceiver.direction = 'sendrecv';
      return describe();
    },
    hear: (sdp) => connection.setRemoteDescription({ type: 'answer', sdp }),
    resend,
    close: () => connection.close(),
  };
}

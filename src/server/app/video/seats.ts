// Who is in a call, and what they tell each other in order to connect. Sound and pictures never
// pass through here. It is all in the database, so any copy of the hub can answer at any moment.
import { sql } from 'kysely';
import { setGroupChat } from '#server/app/chat/conversations.ts';
import { cardsOf, type PersonCard } from '#server/app/people/cards.ts';
import { blockedWith } from '#server/app/people/sight.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { spendTry } from '#server/platform/tries.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import { SEAT_LIFE, seatInput, VIDEO_LIMITS, type Signal } from '#shared/video.ts';
import { admitToCall, type Admitted } from './access.ts';

const CHANGES_A_MINUTE = 200;

type Seat = Tables['videoSeats'];

export interface Peer {
  seatId: string;
  person: PersonCard;
  muted: boolean;
  cameraOff: boolean;
  sharing: boolean;
}

export interface CallState {
  peers: Peer[];
  signals: Signal[];
  conversationId: number | null;
}

export const callTopic = ({ editionId, call }: { editionId: number; call: string }): string =>
  `video:${editionId}:${call}`;

const seatsIn = (db: Db, editionId: number, callKey: string): Promise<Seat[]> =>
  db
    .selectFrom('videoSeats')
    .selectAll()
    .where((eb) => eb.and({ editionId, callKey }))
    .orderBy('place')
    .execute();

/** An open room's chat is for those who are in it. A meeting's follows the meeting. */
async function followRoom(db: Db, editionId: number, key: string): Promise<void> {
  const [kind, id] = key.split(':');
  if (kind !== 'room') return;
  const rooms = db.selectFrom('videoRooms').select('name');
  const title = (await rooms.where('id', '=', Number(id)).executeTakeFirst())?.name ?? '';
  const memberIds = (await seatsIn(db, editionId, key)).map(({ accountId }) => accountId);
  await setGroupChat(db, { editionId, key, title, memberIds });
}

async function free({ db, pubsub }: Hub, seats: Seat[]): Promise<void> {
  for (const { id, editionId, callKey: call } of seats) {
    await db.deleteFrom('videoSeats').where('id', '=', id).execute();
    await followRoom(db, editionId, call);
    pubsub.publish(callTopic({ editionId, call }));
  }
}

/** The places are numbered and unique, so however many come at once, no more get in. */
async function takeSeat(hub: Hub, seat: Omit<Seat, 'place'>, joining: boolean): Promise<void> {
  const { db } = hub;
  const elsewhere = await db
    .selectFrom('videoSeats')
    .selectAll()
    .where('accountId', '=', seat.accountId)
    .execute();
  if (elsewhere.length > 0 && !joining) throw new Refusal('error.video_elsewhere');
  await free(hub, elsewhere);
  for (let place = 0; place < VIDEO_LIMITS.people; place += 1) {
    const taking = db.insertInto('videoSeats').values({ ...seat, place });
    if (
      await taking
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst()
    )
      return followRoom(db, seat.editionId, seat.callKey);
  }
  throw new Refusal('error.video_full', { max: VIDEO_LIMITS.people });
}

/** Takes or keeps a seat, passes its signals on, and answers with all that it should know. */
export async function syncSeat(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: unknown,
): Promise<CallState> {
  const { db } = hub;
  const { call, seatId, joining, signals, heard, ...shown } = parseOrRefuse(seatInput, input);
  const admitted = await admitToCall(db, viewer, editionId, call);
  const { accountId, invited } = admitted;
  const seenAt = hub.clock();
  const flags = {
    muted: shown.muted ? 1 : 0,
    cameraOff: shown.cameraOff ? 1 : 0,
    sharing: shown.sharing ? 1 : 0,
  } as const;

  const seats = await seatsIn(db, editionId, call);
  const own = seats.find((seat) => seat.id === seatId && seat.accountId === accountId);
  const isGone = (seat: Seat): boolean =>
    seat !== own &&
    (seat.seenAt < seenAt - SEAT_LIFE || invited?.includes(seat.accountId) === false);
  await free(hub, seats.filter(isGone));

  const isNews =
    signals.length > 0 ||
    Object.entries(flags).some(([flag, value]) => own?.[flag as keyof Seat] !== value);
  if (isNews) await spendTry(hub, `video ${accountId}`, CHANGES_A_MINUTE, MINUTE);
  if (own)
    await db
      .updateTable('videoSeats')
      .set({ ...flags, seenAt })
      .where('id', '=', seatId)
      .execute();
  else
    await takeSeat(
      hub,
      { id: seatId, editionId, callKey: call, accountId, ...flags, seenAt },
      joining,
    );

  // Two people with a block between them may share a room, but never see or hear each other.
  const unseen = (await blockedWith(db, accountId)).add(accountId);
  const others = (await seatsIn(db, editionId, call)).filter((seat) => !unseen.has(seat.accountId));
  const isOther = (signal: Signal): boolean => others.some(({ id }) => id === signal.seatId);
  for (const signal of signals.filter(isOther)) await pass(db, seatId, signal);
  if (isNews) hub.pubsub.publish(callTopic(admitted));

  const waiting = await db
    .selectFrom('videoSignals')
    .select(['fromSeat as seatId', 'attempt', 'description'])
    .where('toSeat', '=', seatId)
    .execute();
  return {
    peers: await peersOf(hub, others),
    signals: waiting.filter((signal) => isOther(signal) && !heard.includes(signal.attempt)),
    conversationId: await chatOf(db, admitted),
  };
}

/** Nothing, if either seat has just been freed. */
async function pass(
  db: Db,
  fromSeat: string,
  { seatId: toSeat, attempt, description }: Signal,
): Promise<void> {
  await sql`
    INSERT INTO video_signals (to_seat, from_seat, attempt, description)
    SELECT ${toSeat}, ${fromSeat}, ${attempt}, ${description}
    WHERE (SELECT count(*) FROM video_seats WHERE id IN (${toSeat}, ${fromSeat})) = 2
    ON CONFLICT (to_seat, from_seat)
    DO UPDATE SET attempt = excluded.attempt, description = excluded.description`.execute(db);
}

async function peersOf(hub: Hub, seats: Seat[]): Promise<Peer[]> {
  const cards = await cardsOf(
    hub,
    seats.map(({ accountId }) => accountId),
  );
  return seats.flatMap(({ id: seatId, accountId, muted, cameraOff, sharing }) => {
    const person = cards.get(accountId);
    return person
      ? { seatId, person, muted: muted === 1, cameraOff: cameraOff === 1, sharing: sharing === 1 }
      : [];
  });
}

async function chatOf(db: Db, { editionId, call: key, hasChat }: Admitted): Promise<number | null> {
  if (!hasChat) return null;
  const chats = db.selectFrom('conversations').select('id');
  return (
    (await chats.where((eb) => eb.and({ editionId, kind: 'group', key })).executeTakeFirst())?.id ??
    null
  );
}

export async function leaveSeat(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  id: string,
): Promise<void> {
  const { accountId } = viewer;
  const own = await hub.db
    .selectFrom('videoSeats')
    .selectAll()
    .where('accountId', '=', accountId)
    .execute();
  await free(
    hub,
    own.filter((seat) => seat.id === id),
  );
}

// Who may read a conversation, and who may write in it.
import type { Selectable } from 'kysely';
import { requireNotBarred, requireReachable, requireUnhindered } from '#server/app/people/reach.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { spendTry } from '#server/platform/tries.ts';
import { memberOf, type AccountViewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';

export interface Reader {
  editionId: number;
  accountId: number;
}

export interface Place {
  editionId: number;
  conversationId: number;
}

/** Someone in a conversation that they may read. */
export interface Seat extends Reader, Place {
  conversation: Selectable<Tables['conversations']>;
  readSeq: number;
  /** Empty in a room. */
  others: { accountId: number; readSeq: number }[];
}

/** No role opens a private conversation, and someone else's is never told apart from none. */
export async function seatOf(db: Db, reader: Reader, conversationId: number): Promise<Seat> {
  const { editionId, accountId } = reader;
  const conversation = await db
    .selectFrom('conversations')
    .selectAll()
    .where((eb) => eb.and({ id: conversationId, editionId }))
    .executeTakeFirst();
  if (!conversation) throw new Refusal('error.unknown_conversation');
  const isRoom = conversation.kind === 'room';
  const members = await db
    .selectFrom('conversationMembers')
    .select(['accountId', 'readSeq'])
    .where((eb) => eb.and(isRoom ? { conversationId, accountId } : { conversationId }))
    .orderBy('accountId')
    .execute();
  const own = members.find((member) => member.accountId === accountId);
  if (!own && !isRoom) throw new Refusal('error.unknown_conversation');
  const others = members.filter((member) => member !== own);
  return { editionId, accountId, conversationId, conversation, others, readSeq: own?.readSeq ?? 0 };
}

export const requireSeat = async (db: Db, viewer: AccountViewer, place: Place): Promise<Seat> =>
  seatOf(db, memberOf(viewer, place.editionId), place.conversationId);

/**
 * The one gate for every message and every sign of typing, in every kind of conversation.
 * Its refusal is also what the screen shows in place of the box to write in.
 */
export async function authoriseSend(db: Db, seat: Seat): Promise<void> {
  const { conversation, editionId, accountId } = seat;
  if (conversation.closed) throw new Refusal('error.chat_room_closed');
  if (conversation.kind !== 'direct') return requireNotBarred(db, editionId, accountId);
  const [other] = seat.others;
  if (!other) throw new Refusal('error.person_unavailable');
  // It has not begun until its first message.
  if (conversation.lastSeq === 0) await requireReachable(db, editionId, accountId, other.accountId);
  else await requireUnhindered(db, editionId, accountId, other.accountId);
}

/** Makes a conversation's writers take turns until the transaction ends, so its numbers commit in order. */
export async function lockConversation(db: Db, id: number): Promise<void> {
  await db
    .updateTable('conversations')
    .set((eb) => ({ version: eb.ref('version') }))
    .where('id', '=', id)
    .execute();
}

export const limitRate = (hub: Hub, subject: string, most: number, window: number): Promise<void> =>
  spendTry(hub, `chat ${subject}`, most, window, 'error.chat_too_fast');

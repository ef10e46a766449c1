// How conversations come to be: between two people, for a group, or as a public room.
import { requireReachable } from '#server/app/people/reach.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { memberOf, type AccountViewer } from '#server/platform/viewer.ts';
import { CHAT_LIMITS, roomInput } from '#shared/chat.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { HOUR } from '#shared/time.ts';
import { limitRate, lockConversation, seatOf } from './access.ts';
import type { Place, Seat } from './access.ts';
import { announceChange, roomsTopic } from './live.ts';

export const FIRST_ROOM = 'first';

interface Keyed {
  editionId: number;
  kind: 'direct' | 'group';
  key: string;
  title: string;
}

/** Writing the row also locks it, so two callers take turns. */
async function settle(db: Db, conversation: Keyed, memberIds: number[]): Promise<number> {
  const { id } = await db
    .insertInto('conversations')
    .values(conversation)
    .onConflict((conflict) =>
      conflict.columns(['editionId', 'kind', 'key']).doUpdateSet({ title: conversation.title }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .deleteFrom('conversationMembers')
    .where('conversationId', '=', id)
    .$if(memberIds.length > 0, (query) => query.where('accountId', 'not in', memberIds))
    .execute();
  if (memberIds.length === 0) return id;
  await db
    .insertInto('conversationMembers')
    .values(memberIds.map((accountId) => ({ conversationId: id, accountId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return id;
}

const pairKey = (pair: number[]): string => pair.toSorted((a, b) => a - b).join(' ');

/** It checks nothing. */
export const settleDirectChat = (db: Db, editionId: number, pair: number[]): Promise<number> =>
  settle(db, { editionId, kind: 'direct', key: pairKey(pair), title: '' }, pair);

/** The one conversation of the viewer and someone else. The other sees it from its first message. */
export async function openDirectChat(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, accountId: otherId }: { editionId: number; accountId: number },
): Promise<number> {
  const { accountId } = viewer;
  const pair = [accountId, otherId];
  const known = await hub.db
    .selectFrom('conversations')
    .select(['id', 'lastSeq'])
    .where((eb) => eb.and({ editionId, kind: 'direct', key: pairKey(pair) }))
    .executeTakeFirst();
  if (!known?.lastSeq) await requireReachable(hub.db, editionId, accountId, otherId);
  if (known) return known.id;
  await limitRate(hub, `starts ${accountId}`, CHAT_LIMITS.startsAnHour, HOUR);
  return hub.db.transaction().execute((db) => settleDirectChat(db, editionId, pair));
}

interface GroupChat {
  editionId: number;
  /** Names what it is for, such as `meeting:12`. */
  key: string;
  title: string;
  memberIds: readonly number[];
}

/**
 * Creates the group with this key or brings it up to date, and returns its id. Its members become
 * exactly these, and each may read all that was ever said. It joins the caller's transaction, if any.
 */
export async function setGroupChat(db: Db, { memberIds, ...group }: GroupChat): Promise<number> {
  const members = [...new Set(memberIds)];
  const max = CHAT_LIMITS.groupMembers;
  if (members.length > max) throw new Refusal('error.chat_group_too_large', { max });
  const write = (inside: Db): Promise<number> =>
    settle(inside, { ...group, kind: 'group' }, members);
  return db.isTransaction ? write(db) : db.transaction().execute(write);
}

/** Made when first needed, so that it is there however the edition or its module came about. */
export async function settleFirstRoom(db: Db, editionId: number): Promise<number> {
  const { id } = await db
    .insertInto('conversations')
    .values({ editionId, kind: 'room', key: FIRST_ROOM })
    .onConflict((conflict) =>
      conflict.columns(['editionId', 'kind', 'key']).doUpdateSet({ key: FIRST_ROOM }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function createRoom(
  hub: Hub,
  { editionId, ...input }: { editionId: number; title: string },
): Promise<number> {
  const { title } = parseOrRefuse(roomInput, input);
  const { id } = await hub.db.transaction().execute(async (db) => {
    // This locks its row too, so that two admins cannot both take the last place.
    await settleFirstRoom(db, editionId);
    const room = { editionId, kind: 'room' } as const;
    const rooms = await db
      .selectFrom('conversations')
      .select('id')
      .where((eb) => eb.and(room))
      .execute();
    const max = CHAT_LIMITS.rooms;
    if (rooms.length >= max) throw new Refusal('error.too_many_chat_rooms', { max });
    const adding = db.insertInto('conversations').values({ ...room, title });
    return adding.returning('id').executeTakeFirstOrThrow();
  });
  hub.pubsub.publish(roomsTopic(editionId));
  return id;
}

/** An admin's change to a room. It reaches no private conversation, not even the admin's own. */
async function changeRoom(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, conversationId }: Place,
  change: (db: Db, seat: Seat) => Promise<unknown>,
): Promise<void> {
  const reader = memberOf(viewer, editionId);
  const changed = await hub.db.transaction().execute(async (db) => {
    await lockConversation(db, conversationId);
    const seat = await seatOf(db, reader, conversationId);
    if (seat.conversation.kind !== 'room') throw new Refusal('error.unknown_conversation');
    await change(db, seat);
    return seat;
  });
  announceChange(hub, changed);
}

const rowOf = (db: Db, { conversationId }: Place) =>
  db.updateTable('conversations').where('id', '=', conversationId);

export const renameRoom = (
  hub: Hub,
  viewer: AccountViewer,
  args: Place & { title: string },
): Promise<void> =>
  changeRoom(hub, viewer, args, (db) =>
    rowOf(db, args).set(parseOrRefuse(roomInput, args)).execute(),
  );

export const setRoomClosed = (
  hub: Hub,
  viewer: AccountViewer,
  args: Place & { closed: boolean },
): Promise<void> =>
  changeRoom(hub, viewer, args, (db) =>
    rowOf(db, args)
      .set({ closed: args.closed ? 1 : 0 })
      .execute(),
  );

/** Its words are wiped. Its row stays, so that the sender's device cannot post it again. */
export const removeMessage = (
  hub: Hub,
  viewer: AccountViewer,
  args: Place & { seq: number },
): Promise<void> =>
  changeRoom(hub, viewer, args, async (db, { conversation }) => {
    const version = conversation.version + 1;
    const { numUpdatedRows } = await db
      .updateTable('chatMessages')
      .set({ body: null, version })
      .where((eb) => eb.and({ conversationId: conversation.id, seq: args.seq }))
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new Refusal('error.unknown_chat_message');
    await rowOf(db, args).set({ version }).execute();
  });

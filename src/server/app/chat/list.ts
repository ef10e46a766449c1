// Someone's conversations, in a constant number of statements.
import { sql, type RawBuilder } from 'kysely';
import type { PersonCard } from '#server/app/people/cards.ts';
import { cardsSeenBy, hasNotBlocked } from '#server/app/people/sight.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { rolesIn, memberOf, type AccountViewer } from '#server/platform/viewer.ts';
import { CHAT_LIMITS, chatListInput, type ConversationKind } from '#shared/chat.ts';
import { foldedWords } from '#shared/fold.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import type { Reader } from './access.ts';
import { FIRST_ROOM, settleFirstRoom } from './conversations.ts';
import { toMessage, type Message } from './read.ts';
import { shownTo, unreadBy } from './visible.ts';

export interface Summary {
  id: number;
  kind: ConversationKind;
  title: string;
  closed: number;
  unread: number;
  person: PersonCard | null;
  /** A group's other members. */
  names: string[];
  last: Message | null;
}

export interface ChatList {
  rooms: Summary[];
  items: Summary[];
  next: string | null;
}

const ownOf = (db: Db, { editionId, accountId }: Reader) =>
  db
    .selectFrom('conversationMembers')
    .innerJoin('conversations', 'conversations.id', 'conversationMembers.conversationId')
    .where('conversationMembers.accountId', '=', accountId)
    .where('conversations.editionId', '=', editionId)
    .where('kind', '!=', 'room');

/** A group's title, or the name, job and company of someone else in it, in any order. */
function matching({ editionId, accountId }: Reader, search: string): RawBuilder<boolean> {
  const inTitle = `%${search.replaceAll(/[!%_]/g, '!$&')}%`;
  const words = foldedWords(search).map((word) => sql`participations.search LIKE ${`%${word}%`}`);
  return sql`(lower(conversations.title) LIKE lower(${inTitle}) ESCAPE '!' OR EXISTS (
    SELECT 1 FROM conversation_members AS other
    JOIN participations ON participations.account_id = other.account_id
    WHERE other.conversation_id = conversations.id AND other.account_id <> ${accountId}
      AND participations.edition_id = ${editionId} AND ${hasNotBlocked('other.accountId', accountId)}
      AND ${words.length > 0 ? sql.join(words, sql` AND `) : sql`FALSE`}))`;
}

async function roomsOf(db: Db, editionId: number): Promise<{ id: number; closed: number }[]> {
  const query = db
    .selectFrom('conversations')
    .select(['id', 'key', 'closed'])
    .where((eb) => eb.and({ editionId, kind: 'room' }))
    .orderBy('closed')
    .orderBy('id');
  const rooms = await query.execute();
  if (rooms.some(({ key }) => key === FIRST_ROOM)) return rooms;
  await settleFirstRoom(db, editionId);
  return query.execute();
}

const idsIn = (list: string | null): number[] =>
  (list?.split(',') ?? []).map(Number).toSorted((a, b) => a - b);

async function summarise(
  hub: Hub,
  accountId: number,
  ids: number[],
): Promise<Map<number, Summary>> {
  if (ids.length === 0) return new Map();
  const lastShown = sql<number>`(SELECT seq FROM chat_messages
    WHERE conversation_id = conversations.id AND ${shownTo(accountId, sql.ref('conversations.kind'))}
    ORDER BY seq DESC LIMIT 1)`;
  const rows = await hub.db
    .selectFrom('conversations')
    .leftJoin('conversationMembers', (join) =>
      join
        .onRef('conversationMembers.conversationId', '=', 'conversations.id')
        .on('conversationMembers.accountId', '=', accountId),
    )
    .leftJoin('chatMessages as last', (join) =>
      join.onRef('last.conversationId', '=', 'conversations.id').on('last.seq', '=', lastShown),
    )
    .select(['id', 'kind', 'title', 'closed'])
    .select(['last.seq', 'last.key', 'last.body', 'last.sentAt', 'last.accountId'])
    .select([
      sql<number>`(SELECT count(*) FROM (SELECT 1 FROM chat_messages WHERE ${unreadBy(accountId)}
        ORDER BY seq LIMIT ${sql.lit(CHAT_LIMITS.unread)}) AS unread)`.as('unread'),
      sql<string | null>`CASE WHEN kind <> 'room' THEN (
        SELECT string_agg(CAST(account_id AS text), ',') FROM conversation_members
        WHERE conversation_id = conversations.id AND account_id <> ${accountId}) END`.as('others'),
    ])
    .where('id', 'in', ids)
    .execute();
  const people = rows.flatMap((row) => [idsIn(row.others), row.accountId ?? []].flat());
  const cards = await cardsSeenBy(hub, accountId, people);
  return new Map(
    rows.map(({ seq, key, body, sentAt, accountId: authorId, others, ...conversation }) => {
      const last =
        seq === null || key === null || sentAt === null
          ? null
          : toMessage({ seq, key, body, sentAt, accountId: authorId }, accountId, cards);
      const members = idsIn(others).flatMap((id) => cards.get(id) ?? []);
      const isGroup = conversation.kind === 'group';
      const person = isGroup ? null : (members[0] ?? null);
      const names = isGroup ? members.map(({ name }) => name) : [];
      return [conversation.id, { ...conversation, last, person, names }];
    }),
  );
}

/** Latest first. The rooms come with the first page; closed ones only to those who can reopen them. */
export async function listChats(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, ...input }: { editionId: number; search?: string | null; after?: string | null },
): Promise<ChatList> {
  const reader = memberOf(viewer, editionId);
  const { search, after } = parseOrRefuse(chatListInput, input);
  const words = search?.trim() ?? '';
  const [lastAt = 0, id = 0] = after?.split(' ').map(Number) ?? [];
  const found = await ownOf(hub.db, reader)
    .select(['id', 'lastAt'])
    .where((eb) => eb.or([eb('kind', '=', 'group'), eb('lastSeq', '>', 0)]))
    .$if(words !== '', (query) => query.where(matching(reader, words)))
    .$if(Boolean(after), (query) => query.where(sql<boolean>`(last_at, id) < (${lastAt}, ${id})`))
    .orderBy('lastAt', 'desc')
    .orderBy('id', 'desc')
    .limit(CHAT_LIMITS.page + 1)
    .execute();
  const items = found.slice(0, CHAT_LIMITS.page);
  const seesClosed = can(rolesIn(viewer, editionId), 'organise');
  const rooms = (after ? [] : await roomsOf(hub.db, editionId)).filter(
    ({ closed }) => seesClosed || !closed,
  );
  const ids = [...rooms, ...items].map((row) => row.id);
  const summaries = await summarise(hub, reader.accountId, ids);
  const describe = (row: { id: number }): Summary | [] => summaries.get(row.id) ?? [];
  const end = found.length > items.length ? items.at(-1) : undefined;
  return {
    rooms: rooms.flatMap<Summary>(describe),
    items: items.flatMap<Summary>(describe),
    next: end ? `${end.lastAt} ${end.id}` : null,
  };
}

/** Rooms are left out, or the menu's mark would never be off. */
export async function countUnread(
  { db }: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<number> {
  const reader = memberOf(viewer, editionId);
  const unread = await ownOf(db, reader)
    .innerJoin('chatMessages', (join) => join.on(unreadBy(reader.accountId)))
    .select('seq')
    .whereRef('lastSeq', '>', 'readSeq')
    .limit(CHAT_LIMITS.unread)
    .execute();
  return unread.length;
}

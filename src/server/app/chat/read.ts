// One conversation: its messages, what has changed in them, and how far someone has read.
import { sql, type Selectable } from 'kysely';
import type { PersonCard } from '#server/app/people/cards.ts';
import { blockedWith, cardsSeenBy } from '#server/app/people/sight.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { CHAT_LIMITS } from '#shared/chat.ts';
import { Refusal } from '#shared/refusal.ts';
import { authoriseSend, requireSeat, type Place, type Seat } from './access.ts';
import { settleAlerts } from './alerts.ts';
import { conversationTopic, listTopic } from './live.ts';
import { shownTo } from './visible.ts';

export type MessageRow = Omit<Selectable<Tables['chatMessages']>, 'conversationId' | 'version'>;

export interface Message {
  seq: number;
  /** Only its sender is told. */
  key: string | null;
  body: string | null;
  sentAt: number;
  author: PersonCard | null;
}

export interface History {
  messages: Message[];
  older: number | null;
}

export interface ConversationView extends Selectable<Tables['conversations']>, History {
  people: PersonCard[];
  readSeq: number;
  othersReadSeq: number;
  cannotSend: string | null;
  isWhole: boolean;
}

export const toMessage = (
  row: MessageRow,
  readerId: number,
  cards: Map<number, PersonCard>,
): Message => ({
  seq: row.seq,
  key: row.accountId === readerId ? row.key : null,
  body: row.body,
  sentAt: row.sentAt,
  author: (row.body !== null && cards.get(row.accountId ?? 0)) || null,
});

const messagesOf = (db: Db, { conversation }: Seat) =>
  db
    .selectFrom('chatMessages')
    .selectAll()
    .where('conversationId', '=', conversation.id)
    .limit(CHAT_LIMITS.page + 1);

const shownIn = ({ accountId, conversation }: Seat) =>
  shownTo(accountId, sql.lit(conversation.kind));

interface Rows {
  rows: MessageRow[];
  older: number | null;
}

async function pageBefore(db: Db, seat: Seat, before: number): Promise<Rows> {
  const found = await messagesOf(db, seat)
    .where('seq', '<', before)
    .where(shownIn(seat))
    .orderBy('seq', 'desc')
    .execute();
  const rows = found.slice(0, CHAT_LIMITS.page).toReversed();
  return { rows, older: found.length > rows.length ? (rows[0]?.seq ?? null) : null };
}

/** Null if there are more than a page of them, or the reader is ahead of a restored database. */
async function changesSince(db: Db, seat: Seat, since: number): Promise<Rows | null> {
  const { version } = seat.conversation;
  if (since > version) return null;
  const rows = await messagesOf(db, seat)
    .where('version', '>', since)
    .where('version', '<=', version)
    .where((eb) => eb.or([eb('body', 'is', null), shownIn(seat)]))
    .orderBy('version')
    .execute();
  if (rows.length > CHAT_LIMITS.page) return null;
  return { rows: rows.toSorted((a, b) => a.seq - b.seq), older: null };
}

const authorsOf = (rows: MessageRow[]): number[] => rows.flatMap((row) => row.accountId ?? []);

function codeOf(error: unknown): string {
  if (error instanceof Refusal) return error.code;
  throw error;
}

export async function readConversation(
  hub: Hub,
  viewer: AccountViewer,
  { since, ...place }: Place & { since?: number | null },
): Promise<ConversationView> {
  const seat = await requireSeat(hub.db, viewer, place);
  const { conversation, readSeq } = seat;
  const unseen = await blockedWith(hub.db, seat.accountId);
  const others = seat.others.filter(({ accountId }) => !unseen.has(accountId));
  const changes = typeof since === 'number' ? await changesSince(hub.db, seat, since) : null;
  const { rows, older } = changes ?? (await pageBefore(hub.db, seat, conversation.lastSeq + 1));
  const otherIds = (conversation.kind === 'direct' ? seat.others : others).map(
    ({ accountId }) => accountId,
  );
  const cards = await cardsSeenBy(hub, seat.accountId, [...otherIds, ...authorsOf(rows)]);
  return {
    ...conversation,
    people: otherIds.flatMap((id) => cards.get(id) ?? []),
    readSeq,
    othersReadSeq: others.length > 0 ? Math.min(...others.map((other) => other.readSeq)) : 0,
    cannotSend: await authoriseSend(hub.db, seat).then(() => null, codeOf),
    isWhole: changes === null,
    messages: rows.map((row) => toMessage(row, seat.accountId, cards)),
    older,
  };
}

export async function readHistory(
  hub: Hub,
  viewer: AccountViewer,
  { before, ...place }: Place & { before: number },
): Promise<History> {
  const seat = await requireSeat(hub.db, viewer, place);
  const { rows, older } = await pageBefore(hub.db, seat, before);
  const cards = await cardsSeenBy(hub, seat.accountId, authorsOf(rows));
  return { messages: rows.map((row) => toMessage(row, seat.accountId, cards)), older };
}

/** The mark never moves back, nor past the last message. */
export async function markRead(
  hub: Hub,
  viewer: AccountViewer,
  { seq, ...place }: Place & { seq: number },
): Promise<void> {
  const seat = await requireSeat(hub.db, viewer, place);
  const { conversation, conversationId, accountId, editionId } = seat;
  const readSeq = Math.min(seq, conversation.lastSeq);
  if (readSeq <= seat.readSeq) return;
  const isRoom = conversation.kind === 'room';
  // Anywhere else a row is a membership, which reading must never bring back.
  if (isRoom && seat.readSeq === 0) {
    await hub.db
      .insertInto('conversationMembers')
      .values({ conversationId, accountId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await hub.db
    .updateTable('conversationMembers')
    .set({ readSeq })
    .where((eb) => eb.and({ conversationId, accountId }))
    .where('readSeq', '<', readSeq)
    .execute();
  if (!isRoom) await settleAlerts(hub, seat);
  const own = listTopic(editionId, accountId);
  hub.pubsub.publish(isRoom ? own : [own, conversationTopic(conversationId)]);
}

import { ConversationDocument } from '#renderer/domain/chat/operations.generated.ts';
import {
  ChatsDocument,
  UnreadChatMessagesDocument,
} from '#renderer/features/chat/operations.generated.ts';
import { createAccount } from '#server/core/accounts/accounts.ts';
import { startSignIn } from '#server/core/accounts/tokens.ts';
import { settleDirectChat, settleFirstRoom } from '#server/app/chat/conversations.ts';
import { openHub } from '#server/features.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { nameOf, newEvent } from './event.ts';
import { spread, type Figure } from './figures.ts';
import { serveFolder, timesOfQuery } from './served.ts';

const CONVERSATIONS = 200;
const editionId = 1;

async function fill(
  db: Db,
  conversationId: number,
  authors: number[],
  count: number,
): Promise<void> {
  const rows = Array.from({ length: count }, (_, place) => ({
    conversationId,
    seq: place + 1,
    version: place + 1,
    accountId: authors[place % authors.length]!,
    key: `message-${place}`,
    body: 'Shall we meet by the fountain after the keynote? I have the figures you asked for.',
    sentAt: conversationId * 1000 + place,
  }));
  for (let from = 0; from < count; from += 1000)
    await db
      .insertInto('chatMessages')
      .values(rows.slice(from, from + 1000))
      .execute();
  await db
    .updateTable('conversations')
    .set({ lastSeq: count, version: count, lastAt: rows.at(-1)!.sentAt })
    .where('id', '=', conversationId)
    .execute();
}

/** Half of the messages are in the public room and half in one person's conversations, all unread. */
async function invent(db: Db, messages: number): Promise<{ reader: number; room: number }> {
  const ids: number[] = [];
  for (let row = 0; row <= CONVERSATIONS; row += 1) {
    const [firstName, lastName] = nameOf(row);
    const email = `guest${row}@example.com`;
    const account = { groupId: 1, email, firstName, lastName, passwordHash: '', createdAt: 0 };
    ids.push(await createAccount(db, account, { editionId, role: 'participant' }));
  }
  const [reader, ...others] = ids as [number, ...number[]];
  const room = await settleFirstRoom(db, editionId);
  await fill(db, room, others, messages / 2);
  for (const other of others) {
    const pair = [reader, other];
    await fill(db, await settleDirectChat(db, editionId, pair), pair, messages / 2 / CONVERSATIONS);
  }
  return { reader, room };
}

async function measure(messages: number): Promise<Record<string, string>> {
  using event = newEvent();
  const hub = await openHub({ dataFolder: event.data });
  const { reader, room } = await hub.db.transaction().execute((db) => invent(db, messages));
  const { accessToken } = await startSignIn(hub, reader);
  await hub.close();
  await using served = await serveFolder(event.data);

  const calls = {
    'the list': [ChatsDocument, {}],
    'the menu’s unread mark': [UnreadChatMessagesDocument, {}],
    'opening the public room': [ConversationDocument, { conversationId: room }],
    'catching up on one message': [
      ConversationDocument,
      { conversationId: room, since: messages / 2 - 1 },
    ],
  } as const;
  const figures: Record<string, string> = {};
  for (const [work, [document, variables]] of Object.entries(calls)) {
    figures[work] = spread(await timesOfQuery(served, accessToken, document, variables));
  }
  return figures;
}

/** The app's own queries, over HTTP to `foyer serve` on SQLite, for someone with 200 conversations. */
export async function chatBenchmark(): Promise<Figure[]> {
  const [small, large] = [await measure(2000), await measure(200_000)];
  return Object.entries(large).map(([work, measured]) => ({
    work: `Chat, 200,000 messages: ${work}`,
    measured,
    baseline: `2,000 messages: ${small[work]}`,
  }));
}

import { rowsIn, type PersonalData } from '#server/platform/kept-data.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { tagEnding } from './alerts.ts';

/** As though each had been removed, so that open screens drop them too. The others' words stay. */
async function eraseMessages(db: Db, accountId: number): Promise<void> {
  const written = db
    .selectFrom('chatMessages')
    .select('conversationId')
    .where('accountId', '=', accountId);
  const readers = db
    .selectFrom('conversationMembers')
    .select('accountId')
    .where('conversationId', 'in', written);
  await db
    .deleteFrom('notices')
    .where('accountId', 'in', readers)
    .where('category', '=', 'chat')
    .where('tag', 'like', `%${tagEnding(accountId)}`)
    .execute();
  await db
    .updateTable('conversations')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', 'in', written)
    .execute();
  await db
    .updateTable('chatMessages')
    .set((eb) => ({
      accountId: null,
      body: null,
      version: eb
        .selectFrom('conversations')
        .select('conversations.version')
        .whereRef('conversations.id', '=', 'chatMessages.conversationId'),
    }))
    .where('accountId', '=', accountId)
    .execute();
}

export const CHAT_DATA: Record<string, PersonalData> = {
  conversations: rowsIn('conversationMembers'),
  chatMessages: {
    read: (db, id) =>
      db
        .selectFrom('chatMessages')
        .innerJoin('conversations', 'conversations.id', 'chatMessages.conversationId')
        .select(['editionId', 'conversationId', 'kind', 'title', 'body', 'sentAt'])
        .where('accountId', '=', id)
        .where('body', 'is not', null)
        .orderBy('conversationId')
        .orderBy('seq')
        .execute(),
    erase: eraseMessages,
  },
};

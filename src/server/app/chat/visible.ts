// Which messages someone sees, as conditions on `chatMessages`.
import { sql, type Expression, type RawBuilder } from 'kysely';

/** In a room or a group, those of people whom the reader has blocked are left out. */
export const shownTo = (accountId: number, kind: Expression<string>): RawBuilder<boolean> =>
  sql`(chat_messages.body IS NOT NULL AND (${kind} = 'direct' OR NOT EXISTS (
    SELECT 1 FROM blocks
    WHERE blocks.account_id = ${accountId} AND blocks.blocked_id = chat_messages.account_id)))`;

/** For a query that also has `conversations` and the reader's row of `conversationMembers`. */
export const unreadBy = (accountId: number): RawBuilder<boolean> =>
  sql`(chat_messages.conversation_id = conversations.id
    AND chat_messages.seq > coalesce(conversation_members.read_seq, 0)
    AND chat_messages.account_id <> ${accountId}
    AND ${shownTo(accountId, sql.ref('conversations.kind'))})`;

// Which messages someone sees, as conditions on `chatMessages`.
import { sql, type Expression, type RawBuilder } from 'kysely';
import { inSight } from '#server/app/people/sight.ts';

/** What two people said to each other stays. Elsewhere a block hides each one's words from the other. */
export const shownTo = (accountId: number, kind: Expression<string>): RawBuilder<boolean> =>
  sql`(chat_messages.body IS NOT NULL
    AND (${kind} = 'direct' OR ${inSight('chatMessages.accountId', accountId)}))`;

/** For a query that also has `conversations` and the reader's row of `conversationMembers`. */
export const unreadBy = (accountId: number): RawBuilder<boolean> =>
  sql`(chat_messages.conversation_id = conversations.id
    AND chat_messages.seq > coalesce(conversation_members.read_seq, 0)
    AND chat_messages.account_id <> ${accountId}
    AND chat_messages.body IS NOT NULL AND ${inSight('chatMessages.accountId', accountId)})`;

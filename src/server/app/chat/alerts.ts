// Telling someone of a run of messages that they have left unread.
import { z } from 'zod';
import { notify } from '#server/app/notifications/notify.ts';
import { inboxTopic } from '#server/app/notifications/tell.ts';
import { cardsOf } from '#server/app/people/cards.ts';
import { inSight } from '#server/app/people/sight.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { chatPath } from '#shared/chat.ts';
import { SECOND } from '#shared/time.ts';
import type { Seat } from './access.ts';
import { unreadBy } from './visible.ts';

/** Whoever has the conversation on their screen has read it well within this. */
const ALERT_AFTER = 20 * SECOND;

/** How a notice's tag ends, so that erasing an account finds those that name it. */
export const tagEnding = (senderId: number | null): string => ` from ${senderId}`;

/** For each member for whom this message begins a run. */
export async function planAlerts(db: Db, seat: Seat, seq: number, now: number): Promise<void> {
  const { conversationId, accountId: senderId } = seat;
  const members = await db
    .updateTable('conversationMembers')
    .set({ alertedSeq: seq })
    .where('conversationId', '=', conversationId)
    .where('accountId', '!=', senderId)
    .where(inSight('conversationMembers.accountId', senderId))
    .whereRef('alertedSeq', '<=', 'readSeq')
    .returning('accountId')
    .execute();
  for (const { accountId } of members) {
    const options = { key: `chat-alert ${conversationId} ${accountId}`, runAt: now + ALERT_AFTER };
    await enqueue(db, chatAlertJob, { conversationId, accountId }, options);
  }
}

const schema = z.object({ conversationId: z.int(), accountId: z.int() });

/** It names the sender and never quotes them: mail and notices are kept where others may see them. */
export const chatAlertJob: JobKind<z.infer<typeof schema>> = {
  name: 'chat-alert',
  schema,
  switchOf: ({ conversationId }, db) =>
    db
      .selectFrom('conversations')
      .select('editionId')
      .where('id', '=', conversationId)
      .executeTakeFirst(),
  async run(hub, { conversationId, accountId }) {
    const first = await hub.db
      .selectFrom('conversationMembers')
      .innerJoin('conversations', 'conversations.id', 'conversationMembers.conversationId')
      .innerJoin('chatMessages', (join) => join.on(unreadBy(accountId)))
      .select(['editionId', 'kind', 'title', 'seq', 'chatMessages.accountId as senderId'])
      .where('conversations.id', '=', conversationId)
      .where('conversationMembers.accountId', '=', accountId)
      .orderBy('seq')
      .limit(1)
      .executeTakeFirst();
    if (!first?.senderId) return;
    const { editionId, kind, title, seq, senderId } = first;
    const sender = (await cardsOf(hub, [senderId])).get(senderId);
    await hub.db.transaction().execute(async (db) => {
      // They may have read the start of the run, and the rest is then the run.
      const { numUpdatedRows: isUnread } = await db
        .updateTable('conversationMembers')
        .set({ alertedSeq: seq })
        .where((eb) => eb.and({ conversationId, accountId }))
        .where('readSeq', '<', seq)
        .executeTakeFirstOrThrow();
      if (!isUnread) return;
      await notify(db, [accountId], {
        editionId,
        modules: ['CHAT'],
        category: 'chat',
        tag: `chat ${conversationId} ${seq}${tagEnding(senderId)}`,
        path: chatPath(conversationId),
        write: (t) => ({
          title: t('chat.alert.title', { name: sender?.name || t('app.unnamed') }),
          body: title
            ? t('chat.alert.titled', { title })
            : t(kind === 'group' ? 'chat.alert.meeting' : 'chat.alert.direct'),
        }),
      });
    });
  },
};

/** Reading a conversation also reads the inbox's notices of it. */
export async function settleAlerts(hub: Hub, seat: Seat): Promise<void> {
  const { accountId, editionId, conversationId } = seat;
  const { numUpdatedRows } = await hub.db
    .updateTable('notices')
    .set({ readAt: hub.clock() })
    .where((eb) => eb.and({ accountId, editionId, path: chatPath(conversationId) }))
    .where('readAt', 'is', null)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows) hub.pubsub.publish(inboxTopic(editionId, accountId));
}

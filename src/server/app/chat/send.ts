import { cardsOf } from '#server/app/people/cards.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { CHAT_LIMITS, messageInput } from '#shared/chat.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import { authoriseSend, limitRate, lockConversation, requireSeat, seatOf } from './access.ts';
import type { Place, Seat } from './access.ts';
import { planAlerts } from './alerts.ts';
import { announceChange, conversationTopic, type Typist } from './live.ts';
import { toMessage, type Message, type MessageRow } from './read.ts';

const sentBefore = (db: Db, seat: Seat, key: string): Promise<MessageRow | undefined> =>
  db
    .selectFrom('chatMessages')
    .selectAll()
    .where((eb) => eb.and({ accountId: seat.accountId, conversationId: seat.conversationId, key }))
    .executeTakeFirst();

/** The conversation must be locked, and the seat read since. */
async function append(
  db: Db,
  seat: Seat,
  key: string,
  body: string,
  now: number,
): Promise<MessageRow> {
  const { conversation, conversationId, accountId } = seat;
  const seq = conversation.lastSeq + 1;
  const version = conversation.version + 1;
  // Two hubs' clocks may differ, and times must not run backwards down the page.
  const sentAt = Math.max(now, conversation.lastAt);
  const row = { conversationId, seq, version, accountId, key, body, sentAt };
  await db.insertInto('chatMessages').values(row).execute();
  await db
    .updateTable('conversations')
    .set({ lastSeq: seq, version, lastAt: sentAt })
    .where('id', '=', conversationId)
    .execute();
  if (conversation.kind !== 'room') await planAlerts(db, seat, seq, now);
  return row;
}

/** A key that this sender has used here gives the first message back, even if they may no longer write. */
export async function sendMessage(
  hub: Hub,
  viewer: AccountViewer,
  args: Place & { key: string; message: string },
): Promise<Message> {
  const sender = await requireSeat(hub.db, viewer, args);
  const { accountId, conversationId } = sender;
  const { key, message } = parseOrRefuse(messageInput, args);
  let row = await sentBefore(hub.db, sender, key);
  if (!row) {
    await limitRate(hub, `messages ${accountId}`, CHAT_LIMITS.messagesAMinute, MINUTE);
    row = await hub.db.transaction().execute(async (db) => {
      await lockConversation(db, conversationId);
      const seat = await seatOf(db, sender, conversationId);
      const twin = await sentBefore(db, seat, key);
      if (twin) return twin;
      await authoriseSend(db, seat);
      return append(db, seat, key, message, hub.clock());
    });
  }
  announceChange(hub, sender);
  return toMessage(row, accountId, await cardsOf(hub, [accountId]));
}

/** A room has too many people for it to mean anything, so there it does nothing. */
export async function showTyping(hub: Hub, viewer: AccountViewer, place: Place): Promise<void> {
  const seat = await requireSeat(hub.db, viewer, place);
  const { accountId, conversation } = seat;
  await authoriseSend(hub.db, seat);
  if (conversation.kind === 'room') return;
  await limitRate(hub, `typing ${accountId}`, CHAT_LIMITS.typingsAMinute, MINUTE);
  const name = (await cardsOf(hub, [accountId])).get(accountId)?.name ?? '';
  const typist: Typist = { accountId, name };
  hub.pubsub.publish(conversationTopic(conversation.id), JSON.stringify(typist));
}

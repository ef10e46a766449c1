// Notices here carry no message: they say when to ask the database again.
import { blockedWith } from '#server/app/people/sight.ts';
import type { Hub } from '#server/platform/hub.ts';
import { feedOf, type Feed } from '#server/platform/pubsub-feed.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { requireSeat, seatOf, type Place, type Seat } from './access.ts';

export interface Typist {
  accountId: number;
  name: string;
}

export const conversationTopic = (id: number): string => `chat:${id}`;
export const roomsTopic = (editionId: number): string => `chat-rooms:${editionId}`;
export const listTopic = (editionId: number, accountId: number): string =>
  `chats:${editionId}:${accountId}`;

/** Wakes whoever has the conversation open, or a list that shows it. */
export function announceChange({ pubsub }: Hub, seat: Seat): void {
  const lists =
    seat.conversation.kind === 'room'
      ? [roomsTopic(seat.editionId)]
      : [seat, ...seat.others].map(({ accountId }) => listTopic(seat.editionId, accountId));
  pubsub.publish([conversationTopic(seat.conversationId), ...lists]);
}

export async function watchList(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  of: 'own' | 'rooms',
): Promise<Feed<never>> {
  const { accountId } = viewer;
  return feedOf(hub.pubsub, of === 'own' ? listTopic(editionId, accountId) : roomsTopic(editionId));
}

/** A group's members change, so its feed checks before each event, and ends for one who has left. */
export async function watchConversation(
  { db, pubsub }: Hub,
  viewer: AccountViewer,
  place: Place,
): Promise<Feed<Typist>> {
  const seat = await requireSeat(db, viewer, place);
  const unheard = (await blockedWith(db, seat.accountId)).add(seat.accountId);
  const topic = conversationTopic(seat.conversationId);
  const feed = feedOf<Typist>(pubsub, topic, ({ accountId }) => !unheard.has(accountId));
  if (seat.conversation.kind !== 'group') return feed;

  const events = feed[Symbol.asyncIterator]();
  async function end(): Promise<IteratorResult<never>> {
    await events.return?.();
    return { done: true, value: undefined };
  }
  const checked: AsyncIterableIterator<Typist | null> = {
    [Symbol.asyncIterator]: () => checked,
    async next() {
      const event = await events.next();
      if (event.done) return event;
      // A block made while the feed is open holds at once.
      const typist = event.value?.accountId;
      if (typist && (await blockedWith(db, seat.accountId)).has(typist)) return checked.next();
      return seatOf(db, seat, seat.conversationId).then(() => event, end);
    },
    return: end,
  };
  return checked;
}

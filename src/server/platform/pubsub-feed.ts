import type { PubSub } from './pubsub.ts';

/** Null says that anything may have changed, and the subscriber should ask. */
export type Feed<Event> = AsyncIterable<Event | null>;

/**
 * The events of a topic whose payloads are JSON, so that a crowd of subscribers costs no query.
 * It begins with null, since a subscriber that has just connected may have missed some.
 * It is no generator, which could not be ended while it waits.
 */
export function feedOf<Event>(
  pubsub: PubSub,
  topic: string,
  concerns: (event: Event) => boolean = () => true,
): Feed<Event> {
  const notices = pubsub.subscribe(topic)[Symbol.asyncIterator]();
  let begun = false;
  const feed: AsyncIterableIterator<Event | null> = {
    [Symbol.asyncIterator]: () => feed,
    async next() {
      while (begun) {
        const notice = await notices.next();
        if (notice.done) return notice;
        const event = JSON.parse(notice.value[0] || 'null') as Event | null;
        if (event === null || concerns(event)) return { value: event };
      }
      begun = true;
      return { value: null };
    },
    async return() {
      await notices.return?.();
      return { done: true, value: undefined };
    },
  };
  return feed;
}

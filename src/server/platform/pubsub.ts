import { EventEmitter, on } from 'node:events';
import type { Engine, Listener } from './database/engine.ts';
import { logError } from './log.ts';

const WOKEN_A_TURN = 250;

/** Wakes subscribers. A notice is a hint that may be lost, never the only record of anything. */
export interface PubSub {
  /** Topics hold no space or comma. With the payload, they must fit in 8,000 bytes. */
  publish(topics: string | string[], payload?: string): void;
  /** Yields each payload, and an empty one whenever notices may have been missed. */
  subscribe(topic: string): AsyncIterable<[payload: string]>;
}

export function createPubSub(): { listener: Listener; over(engine: Engine): PubSub } {
  const emitter = new EventEmitter().setMaxListeners(0);
  /** A few at a time, so that a scan never waits for a whole crowd to be told. */
  function wake(listeners: ((payload: string) => void)[], payload: string, from = 0): void {
    const until = from + WOKEN_A_TURN;
    for (const listener of listeners.slice(from, until)) listener(payload);
    if (until < listeners.length) setImmediate(wake, listeners, payload, until);
  }
  const listenersOf = (topics: (string | symbol)[]): ((payload: string) => void)[] =>
    topics.flatMap((topic) => emitter.listeners(topic) as ((payload: string) => void)[]);
  return {
    listener: {
      onNotice: ({ topic, payload }) => wake(listenersOf(topic.split(',')), payload),
      onMissed() {
        // `on` also listens for 'error', which is no topic.
        wake(listenersOf(emitter.eventNames().filter((topic) => topic !== 'error')), '');
      },
    },
    over: (engine) => ({
      publish(topics, payload = '') {
        const topic = [topics].flat().join(',');
        engine.notify({ topic, payload }).catch(logError);
      },
      subscribe: (topic) => on(emitter, topic) as AsyncIterable<[string]>,
    }),
  };
}

import { EventEmitter, on } from 'node:events';
import type { Engine, Listener } from './database/engine.ts';

/** Wakes subscribers. A notice is a hint that may be lost, never the only record of anything. */
export interface PubSub {
  publish(topic: string, payload?: string): void;
  /** Yields each payload, and an empty one whenever notices may have been missed. */
  subscribe(topic: string): AsyncIterable<[payload: string]>;
}

export function createPubSub(): { listener: Listener; over(engine: Engine): PubSub } {
  const emitter = new EventEmitter().setMaxListeners(0);
  return {
    listener: {
      onNotice: ({ topic, payload }) => emitter.emit(topic, payload),
      onMissed() {
        // `on` also listens for 'error', which is no topic.
        for (const topic of emitter.eventNames()) if (topic !== 'error') emitter.emit(topic, '');
      },
    },
    over: (engine) => ({
      publish(topic, payload = '') {
        engine.notify({ topic, payload }).catch((error: unknown) => console.error(error));
      },
      subscribe: (topic) => on(emitter, topic) as AsyncIterable<[string]>,
    }),
  };
}

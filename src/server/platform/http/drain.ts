import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { SECOND } from '#shared/time.ts';

const PATIENCE = 10 * SECOND;
const LOOK_EVERY = 10;

/** On closing, the requests in hand are answered before their connections are cut. New ones get 503. */
export function finishRequestsOnClose(app: FastifyInstance): void {
  let inHand = 0;
  app.addHook('onRequest', (request, reply, done) => {
    if (!request.headers.upgrade) {
      inHand += 1;
      reply.raw.once('close', () => (inHand -= 1));
    }
    done();
  });
  const isBusy = (): boolean => inHand > 0;
  app.addHook('preClose', async () => {
    for (let waited = 0; isBusy() && waited < PATIENCE; waited += LOOK_EVERY)
      await sleep(LOOK_EVERY);
  });
}

import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Hub } from '#server/platform/hub.ts';
import { sha256Hex } from '#shared/codes.ts';
import { SECOND } from '#shared/time.ts';
import { bearerToken } from './graphql-route.ts';

const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.3, 1, 3, 10];

export function addMetrics(app: FastifyInstance, hub: Hub, token: string): void {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const requests = new Histogram({
    name: 'foyer_http_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: BUCKETS,
    registers: [register],
  });
  const sockets = new Gauge({
    name: 'foyer_websockets',
    help: 'Open websockets.',
    registers: [register],
  });
  const jobs = new Gauge({
    name: 'foyer_jobs',
    help: 'Jobs of the whole hub that are due or have failed.',
    labelNames: ['state'],
    registers: [register],
  });
  app.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const labels = { method, route: routeOptions.url ?? 'other', status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / SECOND);
    done();
  });

  const digest = (text = ''): Buffer => Buffer.from(sha256Hex(text));
  app.get('/metrics', async (request, reply) => {
    if (!timingSafeEqual(digest(bearerToken(request)), digest(token)))
      return reply.code(401).send();
    sockets.set(app.websocketServer.clients.size);
    // With the database down the other figures are wanted all the more.
    const counts = await countJobs(hub).catch(() => undefined);
    jobs.reset();
    for (const state of counts ? ['pending', 'failed'] : [])
      jobs.set({ state }, counts?.find((row) => row.state === state)?.count ?? 0);
    return reply.type(register.contentType).send(await register.metrics());
  });
}

const countJobs = ({ db, clock }: Hub): Promise<{ state: string; count: number }[]> =>
  db
    .selectFrom('jobs')
    .select(({ fn }) => ['state', fn.countAll<number>().as('count')])
    .where('state', 'in', ['pending', 'failed'])
    .where('runAt', '<=', clock())
    .groupBy('state')
    .execute();

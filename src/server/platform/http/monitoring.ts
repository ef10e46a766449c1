// What an operator's tools ask of a hub: health, readiness and a line for each request.
import { statfs } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Hub } from '#server/platform/hub.ts';
import { log } from '#server/platform/log.ts';
import { SECOND } from '#shared/time.ts';

const DATABASE_PATIENCE = 2 * SECOND;
/** What SQLite's log may take before it is folded into the database. */
const LEAST_ROOM = 4 * 2 ** 20;

export function addHealthRoutes(app: FastifyInstance, { db, dataFolder, databaseUrl }: Hub): void {
  app.get('/healthz', async (_request, reply) =>
    reply.header('cache-control', 'no-store').send('ok\n'),
  );
  app.get('/readyz', async (_request, reply) => {
    const answers = sql`SELECT 1`.execute(db).then(
      () => true,
      () => false,
    );
    const ready = await Promise.race([answers, sleep(DATABASE_PATIENCE, false, { ref: false })]);
    reply.header('cache-control', 'no-store');
    const disk = databaseUrl ? null : await statfs(dataFolder).catch(() => null);
    if (disk && disk.bavail * disk.bsize < LEAST_ROOM)
      return reply.code(503).send('the disk is full\n');
    return reply.code(ready ? 200 : 503).send(ready ? 'ok\n' : 'the database does not answer\n');
  });
}

/** The route's pattern, never the address, which may hold a token or a name. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', (request, reply, done) => {
    const { method, routeOptions } = request;
    const ms = Math.round(reply.elapsedTime);
    log.info({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'request');
    done();
  });
}

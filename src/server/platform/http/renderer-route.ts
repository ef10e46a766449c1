import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { SERVICE_WORKER_PATH } from '#shared/site.ts';

export const PACKAGE_FOLDER = dirname(findPackageJSON(import.meta.url) ?? '.');
const RENDERER_FOLDER = join(PACKAGE_FOLDER, 'out/renderer');

/** Whole each time: a "not modified" would not carry the site's own content policy. */
const sendFresh = (reply: FastifyReply, file: string): FastifyReply =>
  reply
    .header('cache-control', 'no-cache')
    .sendFile(file, RENDERER_FOLDER, { cacheControl: false, etag: false, lastModified: false });

/** Serves the app to browsers. Its router owns every path that is not the API's or a file's. */
export async function addRendererRoute(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(RENDERER_FOLDER, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    // Their names hold a hash of their content.
    immutable: true,
    maxAge: '1y',
  });
  app.get(SERVICE_WORKER_PATH, (_request, reply) => sendFresh(reply, SERVICE_WORKER_PATH));
  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(v1|assets)\//.test(request.url);
    if (!isPage) return reply.code(404).send({ errors: [{ message: 'Not Found' }] });
    return sendFresh(reply, 'index.html');
  });
}

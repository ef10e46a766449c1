import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const RENDERER_FOLDER = join(dirname(findPackageJSON(import.meta.url) ?? '.'), 'out/renderer');

/** Serves the app to browsers. Its router owns every path that is not the API's or a file's. */
export async function addRendererRoute(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(RENDERER_FOLDER, 'assets'),
    prefix: '/assets/',
    // Their names hold a hash of their content.
    immutable: true,
    maxAge: '1y',
  });
  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(v1|assets)\//.test(request.url);
    if (!isPage) return reply.code(404).send({ errors: [{ message: 'Not Found' }] });
    return reply
      .header('cache-control', 'no-cache')
      .sendFile('index.html', RENDERER_FOLDER, { cacheControl: false });
  });
}

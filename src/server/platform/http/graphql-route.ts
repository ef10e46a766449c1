import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { createWebsocketHandler } from '#server/platform/graphql/websocket.ts';
import { createApiYoga, type Api } from '#server/platform/graphql/yoga.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';

export const bearerToken = (request: FastifyRequest): string | undefined =>
  /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

export function addGraphqlRoute(app: FastifyInstance, api: Api): void {
  const yoga = createApiYoga(api);
  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<Response> {
    // Queries come by GET, and no answer may outlive a sign-out in somebody's cache.
    reply.header('cache-control', 'no-store');
    return yoga.handleNodeRequestAndResponse(request, reply, {
      token: bearerToken(request),
      address: request.ip,
      requestId: request.headers['idempotency-key']?.toString(),
    });
  }
  app.post(GRAPHQL_PATH, handler);
  app.route({
    method: 'GET',
    url: GRAPHQL_PATH,
    handler,
    wsHandler: createWebsocketHandler(api, yoga),
  });
}

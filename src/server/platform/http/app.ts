import helmet from '@fastify/helmet';
import websocket from '@fastify/websocket';
import { fastify, type FastifyError, type FastifyInstance } from 'fastify';
import { refusalBody, type Api } from '#server/platform/graphql/yoga.ts';
import { logError } from '#server/platform/log.ts';
import { LIMITS } from '#shared/limits.ts';
import { refusalOfRequest, type Refusal, type RefusalCode } from '#shared/refusal.ts';
import { CONTENT_POLICY } from '#shared/site.ts';
import type { Certificate } from './certificate.ts';
import { addGraphqlRoute } from './graphql-route.ts';
import { addRendererRoute } from './renderer-route.ts';
import { finishRequestsOnClose } from './drain.ts';
import { addHealthRoutes, logRequests } from './monitoring.ts';

/** A desk in a browser prints through a print server on its own computer. */
export const BROWSER_POLICY: Record<string, string[]> = {
  ...CONTENT_POLICY,
  'connect-src': ["'self'", 'http://127.0.0.1:*'],
};

const STATUS: Partial<Record<RefusalCode, number>> = {
  'error.token_error': 401,
  'error.access_denied': 403,
  'error.file_too_large': 413,
  'error.request_too_large': 413,
  'error.too_many_requests': 429,
  'error.unexpected': 500,
};

export interface HttpOptions {
  tls?: Certificate;
  /** The addresses or ranges of reverse proxies, whose word on a caller's address is taken. */
  trustProxy?: string;
  /** Serves /metrics to whoever gives it. */
  metricsToken?: string;
}

export async function createHttpApp(
  api: Api,
  { tls, trustProxy, metricsToken }: HttpOptions,
): Promise<FastifyInstance> {
  const app: FastifyInstance = fastify({
    bodyLimit: LIMITS.graphqlBodyBytes,
    forceCloseConnections: true,
    https: tls ?? null,
    trustProxy: trustProxy ?? false,
  });
  finishRequestsOnClose(app);
  logRequests(app);
  app.setErrorHandler((error: FastifyError | Refusal, _request, reply) => {
    const refusal = refusalOfRequest(error, logError);
    return reply.code(STATUS[refusal.code] ?? 400).send({ errors: [refusalBody(refusal)] });
  });
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: BROWSER_POLICY },
    // A hub on a venue's network has no trusted certificate; these belong to HTTPS, and to its reverse proxy.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(websocket, { options: { maxPayload: LIMITS.graphqlBodyBytes } });
  addHealthRoutes(app, api.hub);
  if (metricsToken) (await import('./metrics.ts')).addMetrics(app, api.hub, metricsToken);
  addGraphqlRoute(app, api);
  await addRendererRoute(app);
  return app;
}

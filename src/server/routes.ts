import type { FastifyInstance, FastifyRequest } from 'fastify';
import { admit } from './core/sites/access.ts';
import type { Api } from './platform/graphql/yoga.ts';
import { bearerToken } from './platform/http/graphql-route.ts';
import type { Viewer } from './platform/viewer.ts';

/** All that the hub serves besides GraphQL and the app. */
export function addRoutes(app: FastifyInstance, api: Pick<Api, 'hub' | 'identify'>): void {
  const { hub } = api;
  const identify = (request: FastifyRequest): Promise<Viewer> =>
    api.identify(bearerToken(request), request.ip);
  for (const feature of hub.features) {
    for (const add of feature.routes ?? []) {
      add(app, {
        hub,
        identify,
        async admit(request, gate) {
          const editionId = Number((request.params as { editionId: string }).editionId);
          const viewer = await admit(hub.db, await identify(request), editionId, gate, feature);
          return { viewer, editionId };
        },
      });
    }
  }
}

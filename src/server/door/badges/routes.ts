import type { FastifyInstance } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { bearerToken } from '#server/platform/http/graphql-route.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { logoUploadPath, sheetsPath } from '#shared/badge/files.ts';
import { LIMITS } from '#shared/limits.ts';
import { acceptLogo } from './logos.ts';
import { sheetsFile } from './sheets.ts';

export function addBadgeRoutes(app: FastifyInstance, api: Api): void {
  addUploadRoute(app, api, {
    path: logoUploadPath,
    maxBytes: LIMITS.logoUploadBytes,
    accept: acceptLogo,
  });

  app.get<{ Params: { editionId: string; id: string } }>(
    sheetsPath(':editionId', ':id'),
    async (request, reply) => {
      const { editionId, id } = request.params;
      const viewer = await api.identify(bearerToken(request));
      const file = await sheetsFile(api.hub, viewer, Number(editionId), id);
      return reply
        .type('application/pdf')
        .header('cache-control', 'no-store')
        .header('content-disposition', 'attachment; filename="badges.pdf"')
        .send(file);
    },
  );
}

import type { FastifyInstance } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { logoUploadPath, sheetsPath } from '#shared/badge/files.ts';
import { LIMITS } from '#shared/limits.ts';
import { acceptLogo } from './logos.ts';
import { sheetsFile } from './sheets.ts';

export function addBadgeRoutes(app: FastifyInstance, api: RouteApi): void {
  addUploadRoute(app, api, {
    path: logoUploadPath,
    role: 'organise',
    maxBytes: LIMITS.logoUploadBytes,
    accept: (_viewer, editionId, body) => acceptLogo(editionId, body),
  });

  app.get<{ Params: { id: string } }>(sheetsPath(':editionId', ':id'), async (request, reply) => {
    const { id } = request.params;
    const { editionId } = await api.admit(request, { role: 'organise' });
    const file = await sheetsFile(api.hub, editionId, id);
    return reply
      .type('application/pdf')
      .header('cache-control', 'no-store')
      .header('content-disposition', 'attachment; filename="badges.pdf"')
      .send(file);
  });
}

import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { RouteApi } from '#server/platform/feature.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { memberOf } from '#server/platform/viewer.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { rowId } from '#shared/inputs.ts';
import { cvPath, cvUploadPath } from '#shared/placement.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { readCv, uploadCv } from './cvs.ts';

const id = z.coerce.number().pipe(rowId);
const ownerSchema = z.object({ editionId: id, accountId: id });

export function addPlacementRoutes(app: FastifyInstance, api: RouteApi): void {
  addUploadRoute(app, api, {
    path: cvUploadPath,
    role: 'member',
    maxBytes: FILE_LIMITS.pdfBytes,
    accept: (viewer, editionId, body) => uploadCv(api.hub, memberOf(viewer, editionId), body),
  });

  // The bearer is checked at every request and nothing is cached, so a withdrawal holds at once.
  app.get(cvPath(':editionId', ':accountId'), async (request, reply) => {
    const { viewer } = await api.admit(request, { role: 'member' });
    const bytes = await readCv(api.hub, viewer, parseOrRefuse(ownerSchema, request.params));
    return reply
      .type('application/pdf')
      .header('cache-control', 'no-store')
      .header('content-disposition', 'attachment; filename="cv.pdf"')
      .send(bytes);
  });
}

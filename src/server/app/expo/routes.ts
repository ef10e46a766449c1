import type { FastifyInstance } from 'fastify';
import { audited } from '#server/core/audit/log.ts';
import { nameOf } from '#server/core/audit/subjects.ts';
import type { RouteApi } from '#server/platform/feature.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { standUploadPath } from '#shared/expo.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { rowId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { uploadDocument, uploadLogo } from './page.ts';

const UPLOADS = [
  ['logo', FILE_LIMITS.imageBytes, uploadLogo, 'uploadStandLogo'],
  ['documents', FILE_LIMITS.pdfBytes, uploadDocument, 'uploadStandDocument'],
] as const;

export function addExpoRoutes(app: FastifyInstance, api: RouteApi): void {
  for (const [what, maxBytes, upload, action] of UPLOADS) {
    addUploadRoute(app, api, {
      path: (editionId) => standUploadPath(editionId, ':standId', what),
      role: 'member',
      maxBytes,
      async accept(viewer, editionId, body, params) {
        const standId = parseOrRefuse(rowId, Number(params.standId));
        const subject = await nameOf('stands', 'name')({ id: standId }, api.hub.db);
        return audited(api.hub, viewer, { editionId, action, subject }, async (hub) => ({
          id: await upload(hub, viewer, { editionId, standId }, body),
        }));
      },
    });
  }
}

import type { FastifyInstance } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { standUploadPath } from '#shared/expo.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { rowId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { uploadDocument, uploadLogo } from './page.ts';

const UPLOADS = [
  ['logo', FILE_LIMITS.imageBytes, uploadLogo],
  ['documents', FILE_LIMITS.pdfBytes, uploadDocument],
] as const;

export function addExpoRoutes(app: FastifyInstance, api: RouteApi): void {
  for (const [what, maxBytes, upload] of UPLOADS) {
    addUploadRoute(app, api, {
      path: (editionId) => standUploadPath(editionId, ':standId', what),
      role: 'member',
      maxBytes,
      async accept(viewer, editionId, body, params) {
        const standId = parseOrRefuse(rowId, Number(params.standId));
        return { id: await upload(api.hub, viewer, { editionId, standId }, body) };
      },
    });
  }
}

import type { FastifyInstance } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { standListPath } from '#shared/expo-import.ts';
import { EXPO_LIMITS, standUploadPath } from '#shared/expo.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { rowId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { uploadStands } from './import.ts';
import { uploadDocument, uploadLogo } from './page.ts';

const UPLOADS = [
  ['logo', FILE_LIMITS.imageBytes, uploadLogo],
  ['documents', FILE_LIMITS.pdfBytes, uploadDocument],
] as const;

export function addExpoRoutes(app: FastifyInstance, api: Api): void {
  for (const [what, maxBytes, upload] of UPLOADS) {
    addUploadRoute(app, api, {
      path: (editionId) => standUploadPath(editionId, ':standId', what),
      maxBytes,
      async accept(viewer, editionId, body, params) {
        const standId = parseOrRefuse(rowId, Number(params.standId));
        return { id: await upload(api.hub, viewer, { editionId, standId }, body) };
      },
    });
  }
  addUploadRoute(app, api, {
    path: standListPath,
    maxBytes: EXPO_LIMITS.fileBytes,
    accept: async (viewer, editionId, body) => ({
      uploadId: await uploadStands(api.hub, viewer, editionId, body),
    }),
  });
}

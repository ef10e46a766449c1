import type { FastifyInstance } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { picturePath } from '#shared/office.ts';
import { uploadPicture } from './pictures.ts';

export function addOfficeRoutes(app: FastifyInstance, api: Api): void {
  addUploadRoute(app, api, {
    path: (editionId) => picturePath(editionId, ':shape'),
    maxBytes: FILE_LIMITS.imageBytes,
    accept: (viewer, editionId, body, { shape }) =>
      uploadPicture(api.hub, viewer, editionId, shape, body),
  });
}

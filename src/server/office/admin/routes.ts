import type { FastifyInstance } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { picturePath } from '#shared/office.ts';
import { uploadPicture } from './pictures.ts';

export function addOfficeRoutes(app: FastifyInstance, api: RouteApi): void {
  addUploadRoute(app, api, {
    path: (editionId) => picturePath(editionId, ':shape'),
    role: 'organise',
    maxBytes: FILE_LIMITS.imageBytes,
    accept: (viewer, editionId, body, { shape }) => uploadPicture(api.hub, editionId, shape, body),
  });
}

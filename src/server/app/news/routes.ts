import type { FastifyInstance } from 'fastify';
import { pictureUrl } from '#server/app/notifications/tell.ts';
import type { RouteApi } from '#server/platform/feature.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { pictureUploadPath } from '#shared/news.ts';
import { uploadPicture } from './pictures.ts';

export function addNewsRoutes(app: FastifyInstance, api: RouteApi): void {
  addUploadRoute(app, api, {
    path: (editionId) => pictureUploadPath(editionId, ':use'),
    role: 'organise',
    modules: ['ADMIN_AVVISI', 'PUSH'],
    maxBytes: FILE_LIMITS.imageBytes,
    async accept(viewer, editionId, body, { use }) {
      const id = await uploadPicture(api.hub, { editionId, use }, body);
      return { id, url: pictureUrl(api.hub, id) };
    },
  });
}

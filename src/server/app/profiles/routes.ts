import type { FastifyInstance, FastifyReply } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { avatarUploadPath, PERSONAL_DATA_PATH } from '#shared/profile.ts';
import { uploadAvatar } from './avatar.ts';
import { exportOwnData } from './own-account.ts';

const asDownload = (reply: FastifyReply, type: string, name: string): FastifyReply =>
  reply.type(type).headers({
    'cache-control': 'no-store',
    'content-disposition': `attachment; filename="${name}"`,
  });

export function addProfilesRoutes(app: FastifyInstance, api: RouteApi): void {
  addUploadRoute(app, api, {
    path: avatarUploadPath,
    role: 'member',
    maxBytes: FILE_LIMITS.imageBytes,
    accept: (viewer, editionId, body) => uploadAvatar(api.hub, viewer, editionId, body),
  });

  app.get(PERSONAL_DATA_PATH, async (request, reply) => {
    const json = await exportOwnData(api.hub, await api.identify(request));
    return asDownload(reply, 'application/json', 'my-data.json').send(json);
  });
}

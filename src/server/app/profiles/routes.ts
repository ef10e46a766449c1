import type { FastifyInstance, FastifyReply } from 'fastify';
import { addFileRoutes } from '#server/core/files/routes.ts';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { bearerToken } from '#server/platform/http/graphql-route.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { avatarUploadPath, certificatePath, PERSONAL_DATA_PATH } from '#shared/profile.ts';
import { uploadAvatar } from './avatar.ts';
import { ownCertificate } from './certificates.ts';
import { exportOwnData } from './own-account.ts';

const asDownload = (reply: FastifyReply, type: string, name: string): FastifyReply =>
  reply.type(type).headers({
    'cache-control': 'no-store',
    'content-disposition': `attachment; filename="${name}"`,
  });

export function addProfilesRoutes(app: FastifyInstance, api: Api): void {
  addFileRoutes(app, api);

  addUploadRoute(app, api, {
    path: avatarUploadPath,
    maxBytes: FILE_LIMITS.imageBytes,
    accept: (viewer, editionId, body) => uploadAvatar(api.hub, viewer, editionId, body),
  });

  app.get<{ Params: { editionId: string; ticketId: string } }>(
    certificatePath(':editionId', ':ticketId'),
    async (request, reply) => {
      const viewer = await api.identify(bearerToken(request));
      const { editionId, ticketId } = request.params;
      const pdf = await ownCertificate(api.hub, viewer, Number(editionId), ticketId);
      return asDownload(reply, 'application/pdf', 'certificate.pdf').send(pdf);
    },
  );

  app.get(PERSONAL_DATA_PATH, async (request, reply) => {
    const json = await exportOwnData(api.hub, await api.identify(bearerToken(request)));
    return asDownload(reply, 'application/json', 'my-data.json').send(json);
  });
}

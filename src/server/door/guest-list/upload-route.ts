import type { FastifyInstance } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { LIMITS } from '#shared/limits.ts';
import { guestListUploadPath } from '#shared/site.ts';
import { uploadGuestList } from './import.ts';

/** Takes a file as the raw body, and answers with the id by which GraphQL previews and imports it. */
export function addGuestListUploadRoute(app: FastifyInstance, api: Api): void {
  addUploadRoute(app, api, {
    path: guestListUploadPath,
    maxBytes: LIMITS.guestListBytes,
    accept: async (viewer, editionId, body) => ({
      uploadId: await uploadGuestList(api.hub, viewer, editionId, body),
    }),
  });
}

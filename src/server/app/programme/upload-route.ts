import type { FastifyInstance } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { PROGRAMME_LIMITS, programmeUploadPath } from '#shared/programme-import.ts';
import { uploadProgramme } from './import.ts';

export function addProgrammeUploadRoute(app: FastifyInstance, api: Api): void {
  addUploadRoute(app, api, {
    path: programmeUploadPath,
    maxBytes: PROGRAMME_LIMITS.fileBytes,
    accept: async (viewer, editionId, body) => ({
      uploadId: await uploadProgramme(api.hub, viewer, editionId, body),
    }),
  });
}

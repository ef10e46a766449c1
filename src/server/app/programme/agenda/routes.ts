import type { FastifyInstance } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { rowId } from '#shared/inputs.ts';
import { slidesUploadPath } from '#shared/programme.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { setSlides } from './speech.ts';

export function addSlidesRoute(app: FastifyInstance, api: RouteApi): void {
  addUploadRoute(app, api, {
    path: (editionId) => slidesUploadPath(editionId, ':talkId'),
    role: 'member',
    maxBytes: FILE_LIMITS.pdfBytes,
    async accept(viewer, editionId, body, params) {
      const talkId = parseOrRefuse(rowId, Number(params.talkId));
      await setSlides(api.hub, viewer, { editionId, talkId }, body);
      return { talkId };
    },
  });
}

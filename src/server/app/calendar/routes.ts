import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { bearerToken } from '#server/platform/http/graphql-route.ts';
import { addUploadRoute } from '#server/platform/http/upload-route.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { rowId } from '#shared/inputs.ts';
import { agendaFilePath, calendarFeedPath, slidesUploadPath } from '#shared/programme.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { calendarByLink, ownCalendar } from './calendar.ts';
import { setSlides } from '#server/app/programme/agenda/speech.ts';

const sendCalendar = (reply: FastifyReply, calendar: string): FastifyReply =>
  reply.type('text/calendar; charset=utf-8').header('cache-control', 'no-store').send(calendar);

export function addAgendaRoutes(app: FastifyInstance, api: Api): void {
  app.get<{ Params: { editionId: string } }>(
    agendaFilePath(':editionId'),
    async (request, reply) => {
      const viewer = await api.identify(bearerToken(request));
      return sendCalendar(
        reply,
        await ownCalendar(api.hub, viewer, Number(request.params.editionId)),
      );
    },
  );

  app.get<{ Params: { token: string } }>(calendarFeedPath(':token'), async (request, reply) =>
    sendCalendar(reply, await calendarByLink(api.hub, request.params.token)),
  );

  addUploadRoute(app, api, {
    path: (editionId) => slidesUploadPath(editionId, ':talkId'),
    maxBytes: FILE_LIMITS.pdfBytes,
    async accept(viewer, editionId, body, params) {
      const talkId = parseOrRefuse(rowId, Number(params.talkId));
      await setSlides(api.hub, viewer, { editionId, talkId }, body);
      return { talkId };
    },
  });
}

import type { FastifyInstance, FastifyReply } from 'fastify';
import type { RouteApi } from '#server/platform/feature.ts';
import { agendaFilePath, calendarFeedPath } from '#shared/programme.ts';
import { calendarByLink, ownCalendar } from './calendar.ts';

const sendCalendar = (reply: FastifyReply, calendar: string): FastifyReply =>
  reply.type('text/calendar; charset=utf-8').header('cache-control', 'no-store').send(calendar);

export function addCalendarRoutes(app: FastifyInstance, api: RouteApi): void {
  app.get(agendaFilePath(':editionId'), async (request, reply) => {
    const { viewer, editionId } = await api.admit(request, { role: 'member' });
    return sendCalendar(reply, await ownCalendar(api.hub, viewer, editionId));
  });

  app.get<{ Params: { token: string } }>(calendarFeedPath(':token'), async (request, reply) =>
    sendCalendar(reply, await calendarByLink(api.hub, request.params.token)),
  );
}

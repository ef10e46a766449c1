import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { attendeeCertificate } from '#server/app/profiles/certificates.ts';
import type { Api } from '#server/platform/graphql/yoga.ts';
import { bearerToken } from '#server/platform/http/graphql-route.ts';
import { attendeeCertificatePath } from '#shared/attendees.ts';
import { recordId, rowId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';

const pathSchema = z.object({ editionId: z.coerce.number().pipe(rowId), ticketId: recordId });

export function addAttendeesRoutes(app: FastifyInstance, api: Api): void {
  app.get(attendeeCertificatePath(':editionId', ':ticketId'), async (request, reply) => {
    const viewer = await api.identify(bearerToken(request));
    const { editionId, ticketId } = parseOrRefuse(pathSchema, request.params);
    const pdf = await attendeeCertificate(api.hub, viewer, editionId, ticketId);
    return reply.type('application/pdf').header('cache-control', 'no-store').send(pdf);
  });
}

import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { attendeeCertificate } from '#server/app/profiles/certificates.ts';
import type { RouteApi } from '#server/platform/feature.ts';
import { attendeeCertificatePath } from '#shared/attendees.ts';
import { recordId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';

const pathSchema = z.object({ ticketId: recordId });

export function addAttendeesRoutes(app: FastifyInstance, api: RouteApi): void {
  app.get(attendeeCertificatePath(':editionId', ':ticketId'), async (request, reply) => {
    const { editionId } = await api.admit(request, { role: 'organise' });
    const { ticketId } = parseOrRefuse(pathSchema, request.params);
    const pdf = await attendeeCertificate(api.hub, editionId, ticketId);
    return reply.type('application/pdf').header('cache-control', 'no-store').send(pdf);
  });
}

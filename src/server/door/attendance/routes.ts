import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { RouteApi } from '#server/platform/feature.ts';
import type { Hub } from '#server/platform/hub.ts';
import { spendTry } from '#server/platform/tries.ts';
import {
  attendeeCertificatePath,
  certificatePath,
  certificatesPath,
} from '#shared/attendance/certificate.ts';
import { recordId } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { allCertificates, certificatesFor } from './certificates.ts';

const DOWNLOADS_ALLOWED = 20;

const courseId = z.coerce
  .number()
  .pipe(z.int32().min(0))
  .transform((id) => id || null);
const ticketOf = (request: FastifyRequest): string =>
  parseOrRefuse(z.object({ ticketId: recordId }), request.params).ticketId;

const asPdf = (reply: FastifyReply, pdf: Buffer | undefined): FastifyReply =>
  reply
    .type('application/pdf')
    .headers({
      'cache-control': 'no-store',
      'content-disposition': 'attachment; filename="certificate.pdf"',
    })
    .send(pdf);

export async function requireHolder({ db }: Hub, accountId: number, id: string): Promise<void> {
  const held = db
    .selectFrom('tickets')
    .select('id')
    .where((eb) => eb.and({ id, accountId }));
  if (!(await held.executeTakeFirst())) throw new Refusal('error.unknown_ticket');
}

export function addCertificateRoutes(app: FastifyInstance, api: RouteApi): void {
  async function one(request: FastifyRequest, editionId: number): Promise<Buffer | undefined> {
    const { course = null } = parseOrRefuse(
      z.object({ course: courseId.optional() }),
      request.query,
    );
    return (
      await certificatesFor(api.hub, { editionId, ticketId: ticketOf(request), courseId: course })
    )[0]?.pdf;
  }

  app.get(certificatePath(':editionId', ':ticketId'), async (request, reply) => {
    const { viewer, editionId } = await api.admit(request, { role: 'member' });
    await requireHolder(api.hub, viewer.accountId, ticketOf(request));
    await spendTry(api.hub, `certificates of ${viewer.accountId}`, DOWNLOADS_ALLOWED);
    return asPdf(reply, await one(request, editionId));
  });

  app.get(attendeeCertificatePath(':editionId', ':ticketId'), async (request, reply) => {
    const { editionId } = await api.admit(request, { role: 'supervise' });
    return asPdf(reply, await one(request, editionId));
  });

  app.get(certificatesPath(':editionId', ':courseId'), async (request, reply) => {
    const { editionId } = await api.admit(request, { role: 'organise' });
    const design = parseOrRefuse(z.object({ courseId }), request.params);
    return asPdf(reply, await allCertificates(api.hub, { editionId, ...design }));
  });
}

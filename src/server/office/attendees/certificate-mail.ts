import { z } from 'zod';
import { deliver } from '#server/core/mail/deliver.ts';
import { letterheadFor } from '#server/core/mail/letterhead.ts';
import { certificatesFor } from '#server/door/attendance/certificates.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { mailedAt, recordMailed } from '#server/door/roster/tickets/mailed.ts';
import { PermanentFailure, type JobKind } from '#server/platform/jobs/kind.ts';
import { Refusal } from '#shared/refusal.ts';
import { explain } from '#shared/texts/index.ts';
import { canReachPeople } from '#server/core/mail/outflow.ts';

const schema = z.object({ editionId: z.int(), ticketId: z.string(), once: z.boolean() });

/** The PDF is drawn as the mail is sent, so that it bears the name as last corrected. */
export const certificateMailJob: JobKind<z.infer<typeof schema>> = {
  name: 'certificate-mail',
  isReady: canReachPeople,
  schema,
  async run(hub, { editionId, ticketId, once }) {
    const ticket = await hub.db
      .selectFrom('tickets')
      .select(['id', 'code', 'email'])
      .where('id', '=', ticketId)
      .where('status', '!=', 'cancelled')
      .$if(once, (query) => query.where(mailedAt('certificate'), 'is', null))
      .executeTakeFirst();
    if (!ticket?.email) return;
    const { siteId, editionName: event } = await contextOf(hub.db, editionId);
    const head = await letterheadFor(hub.db, siteId, ticket.email);
    const { t } = head;
    const files = await certificatesFor(hub, { editionId, ticketId }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const isFinal = ['error.nameless_ticket', 'error.no_certificate_yet'].includes(error.code);
      throw new (isFinal ? PermanentFailure : Error)(explain(t, error));
    });
    const outcome = await deliver(hub, head, ticket.email, {
      subject: t('attendees.certificateMail.subject', { event }),
      paragraphs: [t('attendees.certificateMail.text', { event })],
      attachments: files.map(({ course, pdf }) => ({
        filename: t('attendees.certificateMail.file').replace(/(?=\.pdf$)/, () =>
          course
            ? ` - ${course
                .replace(/[^\p{L}\p{N}]+/gu, ' ')
                .trim()
                .slice(0, 60)}`
            : '',
        ),
        contentType: 'application/pdf',
        base64: pdf.toString('base64'),
      })),
    });
    if (outcome === 'sent') await recordMailed(hub, 'certificate', ticket, ticket.email);
  },
};

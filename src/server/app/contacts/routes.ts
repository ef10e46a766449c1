import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { contextOf } from '#server/core/sites/access.ts';
import type { RouteApi } from '#server/platform/feature.ts';
import { memberOf } from '#server/platform/viewer.ts';
import { ALL_VCARDS, vcardPath } from '#shared/contacts.ts';
import { rowId } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { contactsHeldBy } from './contacts.ts';

const id = z.coerce.number().pipe(rowId);
const pathSchema = z.object({ contactId: z.literal(ALL_VCARDS).or(id) });

export function addContactsRoutes(app: FastifyInstance, api: RouteApi): void {
  app.get(vcardPath(':editionId', ':contactId'), async (request, reply) => {
    const { db } = api.hub;
    const { viewer, editionId } = await api.admit(request, { role: 'member' });
    const { contactId } = parseOrRefuse(pathSchema, request.params);
    const holder = memberOf(viewer, editionId);
    const only = contactId === ALL_VCARDS ? undefined : contactId;
    const contacts = await contactsHeldBy(db, holder, only);
    if (only && contacts.length === 0) throw new Refusal('error.unknown_contact');

    const { editionName } = await contextOf(db, editionId);
    for (const contact of contacts) {
      contact.note = [editionName, contact.note, contact.message].filter(Boolean).join('\n');
    }
    const { writeVcards } = await import('#server/formats/write-vcards.ts');
    return reply
      .type('text/vcard; charset=utf-8')
      .header('cache-control', 'no-store')
      .header('content-disposition', 'attachment; filename="contacts.vcf"')
      .send(writeVcards(contacts));
  });
}

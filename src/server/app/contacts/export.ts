import type { ExportTable } from '#server/formats/table/write-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { toIso } from '#shared/time.ts';
import { contactsHeldBy, requireHolder } from './contacts.ts';

/** The viewer's own. */
export async function exportContacts(
  { db }: Hub,
  viewer: Viewer,
  editionId: number,
): Promise<ExportTable> {
  const contacts = await contactsHeldBy(db, await requireHolder(db, viewer, editionId));
  return {
    columns: ['firstName', 'lastName', 'email', 'company', 'role', 'note', 'message', 'metAt'],
    rows: contacts.map(({ firstName, lastName, email, company, role, note, message, at }) => ({
      values: { firstName, lastName, email, company, role, note, message, metAt: toIso(at) },
    })),
  };
}

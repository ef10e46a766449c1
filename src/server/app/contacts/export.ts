import type { ExportTable } from '#server/formats/table/export-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import { memberOf, type AccountViewer } from '#server/platform/viewer.ts';
import { toIso } from '#shared/time.ts';
import { contactsHeldBy } from './contacts.ts';

/** The viewer's own. */
export async function exportContacts(
  { db }: Hub,
  editionId: number,
  _params: unknown,
  viewer: AccountViewer,
): Promise<ExportTable> {
  const contacts = await contactsHeldBy(db, memberOf(viewer, editionId));
  return {
    columns: ['firstName', 'lastName', 'email', 'company', 'role', 'note', 'message', 'metAt'],
    rows: contacts.map(({ firstName, lastName, email, company, role, note, message, at }) => ({
      values: { firstName, lastName, email, company, role, note, message, metAt: toIso(at) },
    })),
  };
}

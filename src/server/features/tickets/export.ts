import type { Hub } from '#server/platform/hub.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import type { ExportTable } from '#server/formats/table/write-table.ts';
import { ATTENDEE_COLUMNS } from '#shared/export.ts';

/** One row a ticket, in the order in which they were made. */
export async function exportAttendees(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
): Promise<ExportTable> {
  requirePermission(viewer, editionId, 'organise');
  const tickets = await hub.db
    .selectFrom('tickets')
    .leftJoin('ticketTypes', 'ticketTypes.id', 'tickets.ticketTypeId')
    .select(['firstName', 'lastName', 'email', 'company', 'role', 'ticketTypes.name as ticketType'])
    .select(['code', 'status', 'note', 'custom'])
    .where('tickets.editionId', '=', editionId)
    .orderBy('position')
    .execute();
  return {
    columns: [...ATTENDEE_COLUMNS],
    rows: tickets.map(({ custom, ...values }) => ({
      values,
      custom: JSON.parse(custom) as Record<string, string>,
    })),
  };
}

import { matchingTickets } from './matching.ts';
import { rosterSlices } from '#server/door/roster/tickets/slices.ts';
import type { ExportRow, ExportTable } from '#server/formats/table/write-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import { attendeeFilterSchema, filterFromParams } from '#shared/attendees.ts';
import { ATTENDEE_COLUMNS, type ExportParams } from '#shared/export.ts';
import { parseOrRefuse } from '#shared/refusal.ts';

/** One row a ticket that passes the filters, in the order in which they were made. */
export async function exportAttendees(
  hub: Hub,
  editionId: number,
  params: ExportParams = {},
): Promise<ExportTable> {
  const wanted = await positionsMatching(hub, editionId, params);
  async function* rows(): AsyncGenerator<ExportRow[]> {
    for await (const { after, last } of rosterSlices(hub.db, editionId)) {
      const tickets = await hub.db
        .selectFrom('tickets')
        .leftJoin('ticketTypes', 'ticketTypes.id', 'tickets.ticketTypeId')
        .select([
          'firstName',
          'lastName',
          'email',
          'company',
          'role',
          'ticketTypes.name as ticketType',
        ])
        .select(['code', 'status', 'note', 'custom', 'position'])
        .where('tickets.editionId', '=', editionId)
        .where('position', '>', after)
        .where('position', '<=', last)
        .orderBy('position')
        .execute();
      yield tickets
        .filter(({ position }) => wanted?.has(position) ?? true)
        .map(({ custom, position: _position, ...values }) => ({
          values,
          custom: JSON.parse(custom) as Record<string, string>,
        }));
    }
  }
  return { columns: [...ATTENDEE_COLUMNS], rows };
}

/** Null with no filter, which spares the command line the building of an index. */
async function positionsMatching(
  hub: Hub,
  editionId: number,
  params: ExportParams,
): Promise<Set<number> | null> {
  if (Object.keys(params).length === 0) return null;
  const filter = parseOrRefuse(attendeeFilterSchema, filterFromParams(params));
  const { matches } = await matchingTickets(hub, editionId, filter);
  return new Set(matches.map(({ position }) => position));
}

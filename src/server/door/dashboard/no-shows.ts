import { sql } from 'kysely';
import { standingScans } from '#server/door/roster/check-in/presence.ts';
import type { ExportTable } from '#server/formats/table/write-table.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { NO_SHOWS_PAGE } from '#shared/dashboard.ts';
import { rosterSlices, type Slice } from '#server/door/roster/tickets/slices.ts';
import { pageOf, numberIn, type Page } from '#shared/paging.ts';

const COLUMNS = ['firstName', 'lastName', 'email', 'company', 'ticketType'] as const;

export type NoShow = Record<(typeof COLUMNS)[number], string | null> & { position: number };

/** Valid tickets with no entry, in the guest list's order. */
function noShowsIn(db: Db, editionId: number, { after, last }: Slice): Promise<NoShow[]> {
  const entries = standingScans(db)
    .select('scans.ticketId')
    .where('scans.ticketId', '=', sql.ref<string>('tickets.id'));
  return db
    .selectFrom('tickets')
    .leftJoin('ticketTypes', 'ticketTypes.id', 'tickets.ticketTypeId')
    .select(['firstName', 'lastName', 'email', 'company', 'position'])
    .select('ticketTypes.name as ticketType')
    .where('tickets.editionId', '=', editionId)
    .where('status', '=', 'valid')
    .where('position', '>', after)
    .where('position', '<=', last)
    .where((eb) => eb.not(eb.exists(entries)))
    .orderBy('position')
    .execute();
}

export async function noShows(
  hub: Hub,
  editionId: number,
  after?: string | null,
): Promise<Page<NoShow>> {
  const found: NoShow[] = [];
  for await (const slice of rosterSlices(hub.db, editionId, numberIn(after))) {
    found.push(...(await noShowsIn(hub.db, editionId, slice)));
    if (found.length > NO_SHOWS_PAGE) break;
  }
  return pageOf(found, NO_SHOWS_PAGE, ({ position }) => `${position}`);
}

export async function exportNoShows(hub: Hub, editionId: number): Promise<ExportTable> {
  const rows: ExportTable['rows'] = [];
  for await (const slice of rosterSlices(hub.db, editionId)) {
    for (const values of await noShowsIn(hub.db, editionId, slice)) rows.push({ values });
  }
  return { columns: [...COLUMNS], rows };
}

import { sql } from 'kysely';
import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import { standingScans } from '#server/door/roster/check-in/presence.ts';
import type { ExportTable } from '#server/formats/table/export-table.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { NO_SHOWS_PAGE } from '#shared/dashboard.ts';
import { rosterSlices, type Slice } from '#server/door/roster/tickets/slices.ts';
import type { ExportParams } from '#shared/export.ts';
import { pageOf, numberIn, type Page } from '#shared/paging.ts';
import { isForDay, spanOf } from './days.ts';

const COLUMNS = ['firstName', 'lastName', 'email', 'company', 'ticketType'] as const;

export type NoShow = Record<(typeof COLUMNS)[number], string | null> & { position: number };

/** Valid tickets with no entry, in the guest list's order. Given a day, those for it with none on it. */
async function noShowsIn(
  db: Db,
  rules: EditionRules,
  { after, last }: Slice,
  day?: string | null,
): Promise<NoShow[]> {
  const { from, until } = day
    ? spanOf(day, rules.timezone)
    : { from: 0, until: Number.MAX_SAFE_INTEGER };
  const entries = standingScans(db)
    .select('scans.ticketId')
    .where('scans.ticketId', '=', sql.ref<string>('tickets.id'))
    .where('scans.at', '>=', from)
    .where('scans.at', '<', until);
  const absent = await db
    .selectFrom('tickets')
    .leftJoin('ticketTypes', 'ticketTypes.id', 'tickets.ticketTypeId')
    .select(['firstName', 'lastName', 'email', 'company', 'position', 'ticketTypeId', 'custom'])
    .select('ticketTypes.name as ticketType')
    .where('tickets.editionId', '=', rules.editionId)
    .where('status', '=', 'valid')
    .where('position', '>', after)
    .where('position', '<=', last)
    .where((eb) => eb.not(eb.exists(entries)))
    .orderBy('position')
    .execute();
  return absent.filter((ticket) => !day || isForDay(rules, ticket, day));
}

export async function noShows(
  hub: Hub,
  editionId: number,
  after?: string | null,
  day?: string | null,
): Promise<Page<NoShow>> {
  const rules = await loadEditionRules(hub.db, editionId);
  const found: NoShow[] = [];
  for await (const slice of rosterSlices(hub.db, editionId, numberIn(after))) {
    found.push(...(await noShowsIn(hub.db, rules, slice, day)));
    if (found.length > NO_SHOWS_PAGE) break;
  }
  return pageOf(found, NO_SHOWS_PAGE, ({ position }) => `${position}`);
}

export async function exportNoShows(
  hub: Hub,
  editionId: number,
  { day }: ExportParams = {},
): Promise<ExportTable> {
  const rules = await loadEditionRules(hub.db, editionId);
  const rows: ExportTable['rows'] = [];
  for await (const slice of rosterSlices(hub.db, editionId)) {
    for (const values of await noShowsIn(hub.db, rules, slice, day)) rows.push({ values });
  }
  return { columns: [...COLUMNS], rows };
}

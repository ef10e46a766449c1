import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { standingScans } from '#server/features/check-in/presence.ts';
import type { ExportTable } from '#server/formats/table/write-table.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import { NO_SHOWS_PAGE } from '#shared/dashboard.ts';

const EXPORT_PAGE = 2500;
const COLUMNS = ['firstName', 'lastName', 'email', 'company', 'ticketType'] as const;

export type NoShow = Record<(typeof COLUMNS)[number], string | null> & { position: number };

export interface NoShowPage {
  people: NoShow[];
  next: number | null;
}

/** Valid tickets with no entry, in the guest list's order. */
async function loadPage(
  db: Db,
  editionId: number,
  after: number,
  size: number,
): Promise<NoShowPage> {
  const entries = standingScans(db)
    .select('scans.ticketId')
    .where('scans.ticketId', '=', sql.ref<string>('tickets.id'));
  const rows = await db
    .selectFrom('tickets')
    .leftJoin('ticketTypes', 'ticketTypes.id', 'tickets.ticketTypeId')
    .select(['firstName', 'lastName', 'email', 'company', 'position'])
    .select('ticketTypes.name as ticketType')
    .where('tickets.editionId', '=', editionId)
    .where('status', '=', 'valid')
    .where('position', '>', after)
    .where((eb) => eb.not(eb.exists(entries)))
    .orderBy('position')
    .limit(size + 1)
    .execute();
  const people = rows.slice(0, size);
  return { people, next: rows.length > size ? (people.at(-1)?.position ?? null) : null };
}

export function noShows(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  after?: number | null,
): Promise<NoShowPage> {
  requirePermission(viewer, editionId, 'organise');
  return loadPage(hub.db, editionId, after ?? -1, NO_SHOWS_PAGE);
}

export async function exportNoShows(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
): Promise<ExportTable> {
  requirePermission(viewer, editionId, 'organise');
  const rows: ExportTable['rows'] = [];
  for (let after: number | null = -1; after !== null; await letOthersRun()) {
    const page = await loadPage(hub.db, editionId, after, EXPORT_PAGE);
    rows.push(...page.people.map((values) => ({ values })));
    after = page.next;
  }
  return { columns: [...COLUMNS], rows };
}

// Tickets as a badge shows them: with every imported column, and no code.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Db } from '#server/platform/database/tables.ts';
import type { Wearer } from '#shared/badge/content.ts';
import type { TicketStatus } from '#shared/roster.ts';

export const WEARERS_PAGE = 1000;

export interface StoredWearer extends Wearer {
  id: string;
  position: number;
  status: TicketStatus;
  ticketTypeId: number | null;
}

/** One ticket, or the page that follows a position. */
export async function loadWearers(
  db: Db,
  editionId: number,
  which: { id: string } | { after: number },
): Promise<StoredWearer[]> {
  const query = db
    .selectFrom('tickets')
    .leftJoin('ticketTypes', 'ticketTypes.id', 'tickets.ticketTypeId')
    .select(['tickets.id', 'position', 'status', 'firstName', 'lastName', 'company', 'role'])
    .select(['ticketTypeId', 'ticketTypes.name as ticketType', 'custom', 'tickets.editionId']);
  const rows = await (
    'id' in which
      ? query.where('tickets.id', '=', which.id)
      : query
          .where('tickets.editionId', '=', editionId)
          .where('position', '>', which.after)
          .orderBy('position')
          .limit(WEARERS_PAGE)
  ).execute();
  return rows
    .filter((row) => row.editionId === editionId)
    .map((row) => ({ ...row, custom: JSON.parse(row.custom) as Record<string, string> }));
}

/** The whole edition, a page a turn, so that scans are answered in between. */
export async function* allWearers(db: Db, editionId: number): AsyncGenerator<StoredWearer[]> {
  for (let after: number | undefined = -1; after !== undefined; await letOthersRun()) {
    const page = await loadWearers(db, editionId, { after });
    yield page;
    after = page[WEARERS_PAGE - 1]?.position;
  }
}

import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { GuestValues } from '#server/formats/guest-list/guest-rows.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { ImportedField } from '#shared/guest-list.ts';
import type { TicketStatus } from '#shared/roster.ts';

/** What a file last said of a ticket. It is stored, so fields may be added but never changed. */
export type LastImported = GuestValues & { code?: string };

export interface KnownTicket extends Record<ImportedField, string | null> {
  id: string;
  code: string;
  status: TicketStatus;
  custom: string;
  sourceId: string | null;
  /** Null for a ticket that came from no file. */
  imported: LastImported | null;
}

export interface Known {
  tickets: KnownTicket[];
  /** The id of the ticket that each revoked code belonged to. */
  revoked: Map<string, string>;
}

const PAGE = 2000;

export async function loadKnownTickets(db: Db, editionId: number): Promise<Known> {
  const tickets: KnownTicket[] = [];
  for (let after = 0; ;) {
    const page = await db
      .selectFrom('tickets')
      .leftJoin('ticketTypes', 'ticketTypes.id', 'tickets.ticketTypeId')
      .select([
        'tickets.id',
        'code',
        'firstName',
        'lastName',
        'email',
        'company',
        'role',
        'status',
        'note',
      ])
      .select(['ticketTypes.name as ticketType', 'custom', 'sourceId', 'imported', 'position'])
      .select('sharesDetails')
      .where('tickets.editionId', '=', editionId)
      .where('position', '>', after)
      .orderBy('position')
      .limit(PAGE)
      .execute();
    for (const ticket of page) {
      tickets.push({
        ...ticket,
        sharesDetails: ticket.sharesDetails ? 'yes' : null,
        imported: JSON.parse(ticket.imported ?? 'null') as LastImported | null,
      });
      after = ticket.position;
    }
    if (page.length < PAGE) break;
    await letOthersRun();
  }
  const revoked = await db
    .selectFrom('revokedCodes')
    .select(['code', 'ticketId'])
    .where('editionId', '=', editionId)
    .execute();
  return { tickets, revoked: new Map(revoked.map(({ code, ticketId }) => [code, ticketId])) };
}

import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { fullName, type TicketStatus } from '#shared/roster.ts';
import { ticketDetails, type TicketDetail } from '#shared/ticket-details.ts';

interface HeldTicket {
  id: string;
  editionId: number;
  code: string;
  firstName: string | null;
  lastName: string | null;
  email: string | null;
  company: string | null;
  role: string | null;
  ticketTypeId: number | null;
  ticketType: string | null;
  status: TicketStatus;
  validFrom: number | null;
  validUntil: number | null;
  sharesDetails: 0 | 1;
  custom: string;
}

export interface OwnTicket extends HeldTicket {
  name: string;
  usedAt: number | null;
  details: TicketDetail[];
}

/** In every edition, unless one is named. */
export async function ticketsHeldBy(
  db: Db,
  { accountId, editionId }: Pick<Member, 'accountId'> & Partial<Member>,
): Promise<HeldTicket[]> {
  // By account alone: given the edition too, SQLite may walk all of its tickets.
  const tickets = await db
    .selectFrom('tickets')
    .leftJoin('ticketTypes', 'ticketTypes.id', 'tickets.ticketTypeId')
    .select(['tickets.id', 'tickets.editionId', 'code', 'ticketTypes.name as ticketType', 'status'])
    .select(['firstName', 'lastName', 'email', 'company', 'role'])
    .select(['validFrom', 'validUntil', 'sharesDetails', 'custom', 'ticketTypeId'])
    .where('accountId', '=', accountId)
    .orderBy('position')
    .execute();
  return tickets.filter((ticket) => ticket.editionId === (editionId ?? ticket.editionId));
}

/** When a ticket first let someone in. Undone scans and rehearsals do not count. */
export async function firstEntryOf(db: Db, ticketId: string): Promise<number | null> {
  const entry = await db
    .selectFrom('scans')
    .select('at')
    .where('ticketId', '=', ticketId)
    .where('verdict', '=', 'admitted')
    .where('rehearsalId', 'is', null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('undos')
            .select('scanId')
            .whereRef('undos.scanId', '=', 'scans.id')
            .where('undos.ticketId', '=', ticketId),
        ),
      ),
    )
    .orderBy('at')
    .limit(1)
    .executeTakeFirst();
  return entry?.at ?? null;
}

export async function ownTickets(
  { db }: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<OwnTicket[]> {
  const { accountId } = viewer;
  const tickets = await ticketsHeldBy(db, { accountId, editionId });
  return Promise.all(
    tickets.map(async (ticket) => ({
      ...ticket,
      name: fullName(ticket),
      usedAt: await firstEntryOf(db, ticket.id),
      details: ticketDetails(JSON.parse(ticket.custom) as Record<string, string>),
    })),
  );
}

import { sql } from 'kysely';
import { z } from 'zod';
import { standingScans } from '#server/door/roster/check-in/presence.ts';
import { mailedAt } from '#server/door/roster/tickets/mailed.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { ATTENDEE_LIMITS, ATTENDEE_ORDERS, attendeeFilterSchema } from '#shared/attendees.ts';
import { rowId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { TicketStatus } from '#shared/roster.ts';
import { matchingTickets } from './matching.ts';

type Text = 'firstName' | 'lastName' | 'email' | 'company' | 'role' | 'note' | 'ticketType';

export interface Attendee extends Record<Text, string | null> {
  id: string;
  code: string;
  ticketTypeId: number | null;
  status: TicketStatus;
  accountId: number | null;
  custom: string;
  arrivedAt: number | null;
  mailedAt: number | null;
  certificateMailedAt: number | null;
  /** A mail of its ticket that has not gone: null for one that waits, or else why it failed. */
  unsent?: { error: string | null };
}

export interface AttendeePage {
  attendees: Attendee[];
  page: number;
  matching: number;
  all: number;
  ticketTypes: { id: number; name: string }[];
}

const requestSchema = z.object({
  filter: attendeeFilterSchema,
  order: z.enum(ATTENDEE_ORDERS),
  page: rowId,
});

/** A page past the end gives the last one, since a list shrinks under its reader. */
export async function listAttendees(
  hub: Hub,
  editionId: number,
  input: unknown,
): Promise<AttendeePage> {
  const { filter, order, page: asked } = parseOrRefuse(requestSchema, input);
  const { matches, all } = await matchingTickets(hub, editionId, filter, order);
  const size = ATTENDEE_LIMITS.page;
  const page = Math.max(1, Math.min(asked, Math.ceil(matches.length / size)));
  const ids = matches.slice((page - 1) * size, page * size).map(({ id }) => id);
  const ticketTypes = await hub.db
    .selectFrom('ticketTypes')
    .select(['id', 'name'])
    .where('editionId', '=', editionId)
    .orderBy('name')
    .execute();
  const attendees = await loadAttendees(hub.db, ids);
  return { attendees, page, matching: matches.length, all, ticketTypes };
}

async function loadAttendees(db: Db, ids: string[]): Promise<Attendee[]> {
  if (ids.length === 0) return [];
  const firstEntry = standingScans(db)
    .select(({ fn }) => fn.min('scans.at').as('at'))
    .where('scans.ticketId', '=', sql.ref<string>('tickets.id'));
  const rows = await db
    .selectFrom('tickets')
    .leftJoin('ticketTypes', 'ticketTypes.id', 'tickets.ticketTypeId')
    .select(['tickets.id', 'code', 'firstName', 'lastName', 'email', 'company', 'role', 'note'])
    .select(['ticketTypeId', 'ticketTypes.name as ticketType', 'status', 'accountId', 'custom'])
    .select([firstEntry.as('arrivedAt'), mailedAt('ticket').as('mailedAt')])
    .select(mailedAt('certificate').as('certificateMailedAt'))
    .where('tickets.id', 'in', ids)
    .execute();
  const unsent = await db
    .selectFrom('jobs')
    .select(['payload', 'about', 'state', 'error', 'runAt'])
    .where('state', 'in', ['pending', 'failed'])
    .where('kind', '=', 'ticket-mail')
    .where(
      'about',
      'in',
      rows.map(({ email }) => email ?? ''),
    )
    .orderBy('id', 'desc')
    .execute();
  return rows
    .map((row) => {
      const job = unsent.find(
        ({ payload, about }) => about === row.email && payload.includes(row.id),
      );
      const isNews = job && (job.state === 'pending' || job.runAt > (row.mailedAt ?? 0));
      return isNews
        ? { ...row, unsent: { error: job.state === 'failed' ? job.error : null } }
        : row;
    })
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

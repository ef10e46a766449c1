// Reads who was where: each ticket's scans with their corrections, as visits.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { EditionRules } from '#server/core/sites/editions.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { visitsOf, type Crossing, type Visit } from '#shared/attendance/visits.ts';
import { Refusal } from '#shared/refusal.ts';
import { fullName, type TicketStatus } from '#shared/roster.ts';

/** With twenty scans each, one page keeps a scan waiting for a few milliseconds. */
const TICKETS_A_PAGE = 150;

export interface Attendee {
  id: string;
  position: number;
  code: string;
  name: string;
  firstName: string | null;
  lastName: string | null;
  company: string | null;
  ticketTypeId: number | null;
  status: TicketStatus;
  visits: Visit[];
}

const ticketsIn = (db: Db) =>
  db
    .selectFrom('tickets')
    .select([
      'id',
      'editionId',
      'position',
      'code',
      'firstName',
      'lastName',
      'company',
      'ticketTypeId',
      'status',
    ]);
type TicketRow = Omit<Attendee, 'name' | 'visits'>;

/** The scans that let these tickets in or out, for real, and were not undone. */
export const realScansOf = (
  db: Db,
  ids: string[],
): Promise<(Crossing & { ticketId: string | null })[]> =>
  db
    .selectFrom('scans')
    .leftJoin('undos', (join) =>
      join.onRef('undos.scanId', '=', 'scans.id').onRef('undos.ticketId', '=', 'scans.ticketId'),
    )
    .select(['scans.id as scanId', 'scans.ticketId', 'scans.at', 'checkpointId', 'direction'])
    .where('scans.ticketId', 'in', ids)
    .where('verdict', 'in', ['admitted', 'exited'])
    .where('scans.rehearsalId', 'is', null)
    .where((eb) => eb.or([eb('undos.scanId', 'is', null), eb('undos.rehearsalId', 'is not', null)]))
    .execute();

async function withVisits(db: Db, rules: EditionRules, tickets: TicketRow[]): Promise<Attendee[]> {
  if (tickets.length === 0) return [];
  const ids = tickets.map(({ id }) => id);
  const scans = Map.groupBy(await realScansOf(db, ids), ({ ticketId }) => ticketId);
  const corrections = Map.groupBy(
    await db.selectFrom('attendanceCorrections').selectAll().where('ticketId', 'in', ids).execute(),
    ({ ticketId }) => ticketId,
  );
  return tickets.map((ticket) => {
    const own = corrections.get(ticket.id) ?? [];
    const kept = scans
      .get(ticket.id)
      ?.filter(({ scanId }) => own.every((one) => one.scanId !== scanId));
    const added = own.flatMap(({ id, checkpointId, direction, at }): Crossing[] =>
      checkpointId && direction && at
        ? [{ scanId: `correction ${id}`, checkpointId, direction, at }]
        : [],
    );
    return {
      ...ticket,
      name: fullName(ticket),
      visits: visitsOf([...(kept ?? []), ...added], rules),
    };
  });
}

/** Everyone who has been anywhere, in the guest list's order, a page a turn. */
export async function* allAttendees(db: Db, rules: EditionRules): AsyncGenerator<Attendee[]> {
  for (let after: number | undefined = -1; after !== undefined; await letOthersRun()) {
    const page: TicketRow[] = await ticketsIn(db)
      .where('editionId', '=', rules.editionId)
      .where('position', '>', after)
      .orderBy('position')
      .limit(TICKETS_A_PAGE)
      .execute();
    yield (await withVisits(db, rules, page)).filter(({ visits }) => visits.length > 0);
    after = page[TICKETS_A_PAGE - 1]?.position;
  }
}

export async function attendeeOf(db: Db, rules: EditionRules, id: string): Promise<Attendee> {
  const rows = await ticketsIn(db).where('id', '=', id).execute();
  const [attendee] = await withVisits(
    db,
    rules,
    rows.filter(({ editionId }) => editionId === rules.editionId),
  );
  if (!attendee) throw new Refusal('error.unknown_ticket');
  return attendee;
}

const collator = new Intl.Collator('en', { sensitivity: 'base' });
export const bySurname = (a: TicketRow, b: TicketRow): number =>
  collator.compare(a.lastName ?? '', b.lastName ?? '') ||
  collator.compare(a.firstName ?? '', b.firstName ?? '') ||
  a.position - b.position;

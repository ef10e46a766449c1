// One lead a person a stand, whether they came by badge or by account, and in whichever order.
import type { Selectable } from 'kysely';
import { contactSearchText } from '#server/app/contacts/contacts.ts';
import type { CardDetails } from '#server/app/people/scanned-person.ts';
import { ticketsHeldBy } from '#server/app/profiles/tickets.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import { fullName } from '#shared/roster.ts';
import type { AtStand } from './visit.ts';

export type LeadRow = Selectable<Tables['leads']>;
export type Person = Pick<LeadRow, 'accountId' | 'ticketId'>;

/** An account may hold colleagues' tickets after its own, and those do not stand for it. */
async function ownTicketIds(db: Db, accountId: number): Promise<string[]> {
  const held = await ticketsHeldBy(db, { accountId });
  return held
    .filter((ticket) => {
      const first = held.find(({ editionId }) => editionId === ticket.editionId) ?? ticket;
      return fullName(first) === fullName(ticket);
    })
    .map(({ id }) => id);
}

/** At one stand or at all, from before the person claimed their ticket too. Oldest first. */
export async function leadsAbout(db: Db, person: Person, standId?: number): Promise<LeadRow[]> {
  const { accountId, ticketId } = person;
  const ticketIds = accountId === null ? [ticketId ?? ''] : await ownTicketIds(db, accountId);
  return db
    .selectFrom('leads')
    .leftJoin('tickets', 'tickets.id', 'leads.ticketId')
    .selectAll('leads')
    .where((eb) => {
      // A ticket that has passed to someone else has neither the name nor the email that it had.
      const sameHolder = eb.or([
        eb('leads.email', '=', eb.ref('tickets.email')),
        eb.and([
          eb('leads.firstName', '=', eb.fn.coalesce('tickets.firstName', eb.val(''))),
          eb('leads.lastName', '=', eb.fn.coalesce('tickets.lastName', eb.val(''))),
        ]),
      ]);
      return eb.or([
        eb('leads.accountId', '=', accountId),
        ...ticketIds.map((id) => eb.and([eb('leads.ticketId', '=', id), sameHolder])),
      ]);
    })
    .where((eb) => eb.and(standId === undefined ? [] : [eb('leads.standId', '=', standId)]))
    .orderBy('leads.id')
    .execute();
}

export async function deleteLeads(db: Db, leads: LeadRow[]): Promise<void> {
  const ids = leads.map(({ id }) => id);
  if (ids.length > 0) await db.deleteFrom('leads').where('id', 'in', ids).execute();
}

type Meeting = Pick<LeadRow, 'at'> &
  Partial<
    Pick<LeadRow, 'sharedAt' | 'policyVersion' | 'scannedAt' | 'scannedBy' | 'rating' | 'note'>
  >;

/** Call it with the stand locked. Meeting someone again updates their details and erases nothing. */
export async function keepLead(
  db: Db,
  { editionId, standId }: AtStand,
  { accountId, ticketId }: Person,
  { firstName, lastName, company, role, email }: CardDetails,
  meeting: Meeting,
): Promise<number> {
  const known = await leadsAbout(db, { accountId, ticketId }, standId);
  const [first, ...twins] = known;
  const all = [...known, meeting];
  const shared = all.find(({ sharedAt }) => sharedAt);
  const scanned = all.find(({ scannedAt }) => scannedAt);
  const lead = {
    editionId,
    standId,
    accountId,
    ticketId: accountId === null ? ticketId : null,
    firstName,
    lastName,
    company: company || (first?.company ?? ''),
    role: role || (first?.role ?? ''),
    email: email ?? first?.email ?? null,
    sharedAt: shared?.sharedAt ?? null,
    policyVersion: shared?.policyVersion ?? null,
    scannedAt: scanned?.scannedAt ?? null,
    scannedBy: scanned?.scannedBy ?? null,
    rating: all.findLast(({ rating }) => rating)?.rating ?? null,
    note: all.findLast(({ note }) => note)?.note ?? '',
    at: Math.min(...all.map(({ at }) => at)),
  };
  const row = { ...lead, search: contactSearchText(lead) };
  await deleteLeads(db, twins);
  const written = first
    ? db.updateTable('leads').set(row).where('id', '=', first.id).returning('id')
    : db.insertInto('leads').values(row).returning('id');
  return (await written.executeTakeFirstOrThrow()).id;
}

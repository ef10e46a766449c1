import { setImmediate as letOthersRun } from 'node:timers/promises';
import { currentTypeNames } from '#server/door/roster/tickets/former-types.ts';
import type { GuestValues } from '#server/formats/guest-list/guest-rows.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { TicketChanges } from '#shared/ticket-changes.ts';
import type { Known, KnownTicket, LastImported } from './matching/known.ts';

const PAGE = 2000;

export async function loadTypes(db: Db, editionId: number): Promise<Known['types']> {
  const types = await db
    .selectFrom('ticketTypes')
    .select('name')
    .where('editionId', '=', editionId)
    .orderBy('id')
    .execute();
  return [
    ...types.map(({ name }): [string, string] => [name, name]),
    ...(await currentTypeNames(db, editionId)),
  ];
}

export async function loadRevoked(db: Db, editionId: number): Promise<Known['revoked']> {
  const revoked = await db
    .selectFrom('revokedCodes')
    .select(['code', 'ticketId'])
    .where('editionId', '=', editionId)
    .execute();
  return revoked.map(({ code, ticketId }) => [code, ticketId]);
}

/** A page a turn, so that scans go on meanwhile. */
export async function* knownTicketPages(db: Db, editionId: number): AsyncGenerator<KnownTicket[]> {
  const types = await db
    .selectFrom('ticketTypes')
    .select(['id', 'name'])
    .where('editionId', '=', editionId)
    .execute();
  const typeNames = new Map<number | null, string>(types.map(({ id, name }) => [id, name]));
  for (let after = 0; ; await letOthersRun()) {
    const page = await db
      .selectFrom('tickets')
      .select(['id', 'code', 'firstName', 'lastName', 'email', 'company', 'role', 'status', 'note'])
      .select(['ticketTypeId', 'custom', 'sourceId', 'imported', 'position', 'sharesDetails'])
      .select(({ selectFrom }) => [
        selectFrom('ticketMails as mail')
          .select('mail.at')
          .whereRef('mail.ticketId', '=', 'tickets.id')
          .whereRef('mail.code', '=', 'tickets.code')
          .limit(1)
          .as('mailedAt'),
        selectFrom('scans')
          .select('scans.at')
          .whereRef('scans.ticketId', '=', 'tickets.id')
          .where('scans.verdict', '=', 'admitted')
          .limit(1)
          .as('arrivedAt'),
      ])
      .where('editionId', '=', editionId)
      .where('position', '>', after)
      .orderBy('position')
      .limit(PAGE)
      .execute();
    if (page.length === 0) return;
    const edits = await db
      .selectFrom('ticketEdits')
      .select(['ticketId', 'purpose', 'replaced'])
      .where(
        'ticketId',
        'in',
        page.map(({ id }) => id),
      )
      .orderBy('at')
      .execute();
    const editsOf = Map.groupBy(edits, ({ ticketId }) => ticketId);
    after = page.at(-1)?.position ?? after;

    yield page.map(({ ticketTypeId, mailedAt, arrivedAt, position: _position, ...ticket }) => {
      const own = editsOf.get(ticket.id);
      return {
        ...ticket,
        ticketType: typeNames.get(ticketTypeId) ?? null,
        sharesDetails: ticket.sharesDetails ? 'yes' : null,
        imported: JSON.parse(ticket.imported ?? 'null') as LastImported | null,
        ...(mailedAt !== null && { mailed: true }),
        ...(arrivedAt !== null && { arrived: true }),
        passedOn: own?.some(({ purpose }) => purpose === 'transfer'),
        replaced: own?.map(({ replaced }): GuestValues => {
          const {
            ticketTypeId: id,
            sharesDetails: _shares,
            ...old
          } = JSON.parse(replaced) as TicketChanges;
          return { ...old, ...(id !== undefined && { ticketType: typeNames.get(id) ?? null }) };
        }),
      };
    });
  }
}

import { releaseIfLost, releaseTickets } from '#server/door/roster/tickets/release.ts';
import type { EditionRules } from '#server/core/sites/editions.ts';
import type { RosterChange } from '#server/door/roster/tickets/changes.ts';
import { loadTicket } from '#server/door/roster/tickets/roster.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { derivedTicketCode } from '#shared/codes.ts';
import type { OperationOf } from '#shared/operations.ts';
import { Refusal } from '#shared/refusal.ts';
import {
  changesHolder,
  fieldsOf,
  standingChanges,
  type TicketChanges,
} from '#shared/ticket-changes.ts';
import { ticketsOwnColumns } from '#shared/ticket-details.ts';
import { settleTicket } from './conflicts.ts';

/** What an edit overwrote. A rehearsed one also keeps what is needed to take it back. */
export type Replaced = TicketChanges & {
  before?: Pick<Tables['tickets'], 'statusSince' | 'custom' | 'imported'>;
};

type Edit = Omit<OperationOf<'edit'>, 'type' | 'sequence'> & { stationId: string | null };

/** Keeps the edit in the ticket's history, and applies what no later change has overtaken. */
export async function applyEdit(
  change: RosterChange,
  rules: EditionRules,
  { changes, ...edit }: Edit,
): Promise<void> {
  const { db } = change;
  const { id, ticketId, stationId, operatorId, purpose, rehearsalId, at } = edit;
  const ticket = await loadTicket(db, rules, ticketId);
  const before = await db
    .selectFrom('tickets')
    .select(['statusSince', 'custom', 'imported'])
    .where('id', '=', ticketId)
    .executeTakeFirstOrThrow();
  const standing = standingChanges(ticket.edits ?? [], { id, at, changes });
  // An import that cancelled the ticket since is no edit, but it is later all the same.
  if (standing.status === ticket.status || at < before.statusSince) delete standing.status;
  const replaced = fieldsOf(standing).map((field) => [
    field,
    ticket[field] ?? (field === 'sharesDetails' ? false : null),
  ]);

  const isNew = await db
    .insertInto('ticketEdits')
    .values({
      id,
      ticketId,
      stationId,
      operatorId,
      purpose,
      rehearsalId,
      at,
      changes: JSON.stringify(changes),
      replaced: JSON.stringify({ ...Object.fromEntries(replaced), ...(rehearsalId && { before }) }),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!isNew) return;
  // Practice is taken back, and must cost nobody their access.
  if (rehearsalId) await writeColumns(db, ticketId, standing, at);
  else await writeChanges(db, ticketId, standing, at);
  if (changesHolder(purpose, standing)) {
    const custom = JSON.stringify(
      ticketsOwnColumns(JSON.parse(before.custom) as Record<string, string>),
    );
    await db.updateTable('tickets').set({ custom }).where('id', '=', ticketId).execute();
    if (!rehearsalId) await releaseTickets(db, [ticketId]);
  }
  await settleTicket(change, rules, ticketId);
}

/** A ticket that is cancelled, or goes to another address, leaves its account. */
export async function writeChanges(
  db: Db,
  id: string,
  changes: TicketChanges,
  at: number,
): Promise<void> {
  await releaseIfLost(db, id, changes);
  await writeColumns(db, id, changes, at);
}

export async function writeColumns(
  db: Db,
  id: string,
  { sharesDetails, ...columns }: TicketChanges,
  at: number,
): Promise<void> {
  await db
    .updateTable('tickets')
    .set({
      id,
      ...columns,
      ...(columns.status && { statusSince: at }),
      ...(sharesDetails !== undefined && { sharesDetails: sharesDetails ? 1 : 0 }),
    })
    .where('id', '=', id)
    .execute();
}

type Registration = Pick<OperationOf<'register'>, 'ticketId' | 'walkIn' | 'at' | 'rehearsalId'>;

/** The hub makes the ticket's code, so that no kiosk ever holds one. */
export async function applyWalkIn(
  hub: Hub,
  { db, reserve }: RosterChange,
  { editionId }: EditionRules,
  { ticketId: id, walkIn, at, rehearsalId }: Registration,
): Promise<void> {
  const known = await db
    .selectFrom('tickets')
    .select('editionId')
    .where('id', '=', id)
    .executeTakeFirst();
  if (known && known.editionId !== editionId) throw new Refusal('error.unknown_ticket');
  if (known) return;
  const version = reserve(1) + 1;
  await db
    .insertInto('tickets')
    .values({
      ...walkIn,
      id,
      editionId,
      code: derivedTicketCode(Buffer.from(hub.tokenSecret).toString('hex'), id),
      custom: '{}',
      statusSince: at,
      createdAt: at,
      walkInAt: at,
      rehearsalId,
      position: version,
      version,
    })
    .execute();
}

import { sql } from 'kysely';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { recordId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { RosterTicket } from '#shared/roster.ts';
import { toTicketFile, type TicketFile } from '#shared/ticket-file.ts';
import { loadTicket, loadTickets } from './roster.ts';

export async function ticketFile(
  { db }: Hub,
  editionId: number,
  ticketId: string,
): Promise<TicketFile> {
  const rules = await loadEditionRules(db, editionId);
  const ticket = await loadTicket(db, rules, parseOrRefuse(recordId, ticketId));
  return toTicketFile(ticket, rules.checkpoints);
}

/** The tickets of the same company as this one, itself included. */
export async function colleaguesOf(
  hub: Hub,
  editionId: number,
  ticketId: string,
): Promise<RosterTicket[]> {
  const { company } = (await ticketFile(hub, editionId, ticketId)).ticket;
  if (!company) return [];
  const rows = await hub.db
    .selectFrom('tickets')
    .select('id')
    .where('editionId', '=', editionId)
    .where(sql<boolean>`lower(company) = lower(${company})`)
    .limit(LIMITS.colleagues)
    .execute();
  const ids = rows.map(({ id }) => id);
  return loadTickets(hub.db, await loadEditionRules(hub.db, editionId), ids);
}

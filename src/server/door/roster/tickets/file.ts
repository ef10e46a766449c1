import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { recordId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { toTicketFile, type TicketFile } from '#shared/ticket-file.ts';
import { loadTicket } from './roster.ts';

export async function ticketFile(
  { db }: Hub,
  editionId: number,
  ticketId: string,
): Promise<TicketFile> {
  const rules = await loadEditionRules(db, editionId);
  const ticket = await loadTicket(db, rules, parseOrRefuse(recordId, ticketId));
  return toTicketFile(ticket, rules.checkpoints);
}

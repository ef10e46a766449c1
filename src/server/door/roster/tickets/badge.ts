import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { currentBadge, type BadgeContent } from '#shared/badge/content.ts';
import { requirePrintable } from '#shared/desk.ts';
import { recordId } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import type { TicketStatus } from '#shared/roster.ts';
import { findByCodes, loadTicket } from './roster.ts';

export async function badgeOfTicket(
  hub: Hub,
  editionId: number,
  ticketId: string,
): Promise<BadgeContent> {
  const rules = await loadEditionRules(hub.db, editionId);
  return currentBadge(rules, await loadTicket(hub.db, rules, parseOrRefuse(recordId, ticketId)));
}

/** Only the ticket's own code will do: a badge code never gets anyone a badge. */
export async function badgeOfTicketCode(
  hub: Hub,
  editionId: number,
  code: string,
): Promise<{ badge: BadgeContent; status: TicketStatus }> {
  const rules = await loadEditionRules(hub.db, editionId);
  const presented = await findByCodes(hub.db, rules, [code]);
  if (presented?.shown === 'revoked-code') throw new Refusal('error.revoked_code');
  if (presented?.shown !== 'ticket-code') throw new Refusal('error.unknown_ticket');
  requirePrintable(presented.ticket);
  return { badge: currentBadge(rules, presented.ticket), status: presented.ticket.status };
}

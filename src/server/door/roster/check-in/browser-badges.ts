// The badges of a desk in a browser, which the hub mints as a station would.
import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import { changeRoster, type RosterChange } from '#server/door/roster/tickets/changes.ts';
import { revokeBadges } from '#server/door/roster/tickets/edit.ts';
import { loadTicket } from '#server/door/roster/tickets/roster.ts';
import type { Hub } from '#server/platform/hub.ts';
import { badgeContent, type BadgeContent } from '#shared/badge/content.ts';
import { mintBadgeCode, ticketIdOfBadge } from '#shared/codes.ts';
import {
  entryToPrintFor,
  printRequestSchema,
  revokesOldBadges,
  type PrintRequest,
} from '#shared/desk.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { ReprintReason, RosterTicket } from '#shared/roster.ts';
import { applyBadge } from './apply-badge.ts';

export async function mintBadge(
  change: RosterChange,
  rules: EditionRules,
  ticket: RosterTicket,
  cause: { scanId: string | null; at: number; reason?: ReprintReason },
): Promise<BadgeContent> {
  const badgeCode = mintBadgeCode(rules.badgeKey, ticket.id);
  await applyBadge(change, rules, {
    type: 'print-badge',
    ticketId: ticket.id,
    badgeCode,
    rehearsalId: rules.rehearsalId ?? undefined,
    ...cause,
  });
  return badgeContent(rules, ticket, badgeCode);
}

/** A first badge for someone who is checked in, or another one. It counts as printed. */
export function issueBadge(
  hub: Hub,
  editionId: number,
  input: PrintRequest,
): Promise<BadgeContent> {
  const { ticketId, reason } = parseOrRefuse(printRequestSchema, input);
  return changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    const ticket = await loadTicket(change.db, rules, ticketId);
    const scanId = entryToPrintFor(ticket, reason);
    const at = hub.clock();
    const rehearsalId = rules.rehearsalId ?? undefined;
    if (revokesOldBadges(reason)) await revokeBadges(change, rules, ticket, { at, rehearsalId });
    return mintBadge(change, rules, ticket, { scanId, at, reason: reason ?? undefined });
  });
}

export function revokeBadge(hub: Hub, editionId: number, badgeCode: string): Promise<void> {
  return changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    const { id: ticketId } = await loadTicket(
      change.db,
      rules,
      ticketIdOfBadge(rules.badgeKey, badgeCode) ?? '',
    );
    await applyBadge(change, rules, { type: 'revoke-badge', ticketId, badgeCode, at: hub.clock() });
  });
}

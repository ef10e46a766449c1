// The badges of a desk in a browser, which the hub mints as a station would.
import { loadEditionRules, type EditionRules } from '#server/features/sites/editions.ts';
import { changeRoster, type RosterChange } from '#server/features/tickets/changes.ts';
import { loadTicket } from '#server/features/tickets/roster.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import { badgeContent, type BadgeContent } from '#shared/badge/content.ts';
import { mintBadgeCode, ticketIdOfBadge } from '#shared/codes.ts';
import { recordId } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { entriesOf, type RosterTicket } from '#shared/roster.ts';
import { applyBadge } from './apply-operation.ts';

export async function mintBadge(
  change: RosterChange,
  rules: EditionRules,
  ticket: RosterTicket,
  cause: { scanId: string; at: number },
): Promise<BadgeContent> {
  const badgeCode = mintBadgeCode(rules.badgeKey, ticket.id);
  await applyBadge(change, rules, {
    type: 'print-badge',
    ticketId: ticket.id,
    badgeCode,
    ...cause,
  });
  return badgeContent(rules, ticket, badgeCode);
}

/** A new badge for someone who is checked in. It counts as printed. */
export function issueBadge(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  ticketId: string,
): Promise<BadgeContent> {
  requirePermission(viewer, editionId, 'workDesk');
  return changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    const ticket = await loadTicket(change.db, rules, parseOrRefuse(recordId, ticketId));
    const entry = entriesOf(ticket).at(-1);
    if (!entry) throw new Refusal('error.not_checked_in');
    return mintBadge(change, rules, ticket, { scanId: entry.scanId, at: hub.clock() });
  });
}

export function revokeBadge(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  badgeCode: string,
): Promise<void> {
  requirePermission(viewer, editionId, 'workDesk');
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

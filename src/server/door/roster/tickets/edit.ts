import { applyBadge } from '#server/door/roster/check-in/apply-badge.ts';
import { applyEdit, applyWalkIn } from '#server/door/roster/check-in/apply-edit.ts';
import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import { workingBadgeCodes } from '#shared/badge/content.ts';
import { newRecordId, newTicketId } from '#shared/codes.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { RosterTicket } from '#shared/roster.ts';
import {
  changeRequestSchema,
  changesFor,
  checkChanges,
  checkWalkIn,
} from '#shared/ticket-changes.ts';
import { permissionFor, walkInSchema, type ChangeRequest } from '#shared/ticket-changes.ts';
import { changeRoster, type RosterChange } from './changes.ts';
import { loadTicket } from './roster.ts';

/** Changes a ticket. A field that is left out stays as it is, and later imports keep the change. */
export async function editTicket(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  {
    ticketId,
    purpose,
    ...changes
  }: { ticketId: string; purpose?: unknown } & Record<string, unknown>,
): Promise<RosterTicket> {
  requirePermission(viewer, editionId, permissionFor(changes));
  const request = parseOrRefuse(changeRequestSchema, {
    ticketId,
    purpose: purpose ?? 'correction',
    changes,
  });
  return changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    const rehearsalId = rules.rehearsalId ?? undefined;
    await changeOnHub(change, rules, request, { viewer, at: hub.clock(), rehearsalId });
    return loadTicket(change.db, rules, ticketId);
  });
}

/** For a caller that has checked the viewer's permission. */
export async function changeOnHub(
  change: RosterChange,
  rules: EditionRules,
  request: ChangeRequest,
  { viewer, at: now, rehearsalId }: { viewer: Viewer; at: number; rehearsalId?: string },
): Promise<void> {
  const { ticketId, purpose } = request;
  const ticket = await loadTicket(change.db, rules, ticketId);
  const changes = changesFor(ticket, request);
  checkChanges(rules, ['admin'], changes);
  const at = Math.max(now, ...(ticket.edits ?? []).map((edit) => edit.at + 1));
  const operatorId = viewer.kind === 'account' ? viewer.accountId : null;
  const edit = { id: newRecordId(), at, operatorId, rehearsalId, stationId: null };
  await applyEdit(change, rules, { ...edit, ticketId, purpose, changes });
  if (purpose === 'transfer') await revokeBadges(change, rules, ticket, { at, rehearsalId });
}

export async function revokeBadges(
  change: RosterChange,
  rules: EditionRules,
  ticket: RosterTicket,
  when: { at: number; rehearsalId?: string },
): Promise<void> {
  for (const badgeCode of workingBadgeCodes(rules.badgeKey, ticket))
    await applyBadge(change, rules, {
      type: 'revoke-badge',
      ticketId: ticket.id,
      badgeCode,
      ...when,
    });
}

export function registerWalkIn(hub: Hub, editionId: number, input: unknown): Promise<RosterTicket> {
  const walkIn = parseOrRefuse(walkInSchema, input);
  return changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    checkWalkIn(rules, ['desk-staff'], walkIn);
    const ticketId = newTicketId();
    const rehearsalId = rules.rehearsalId ?? undefined;
    await applyWalkIn(hub, change, rules, { ticketId, walkIn, at: hub.clock(), rehearsalId });
    return loadTicket(change.db, rules, ticketId);
  });
}

import { z } from 'zod';
import { loadEditionRules } from '#server/features/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import { recordId, text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { TICKET_STATUSES, type RosterTicket } from '#shared/roster.ts';
import { changeRoster } from './changes.ts';
import { loadTicket } from './roster.ts';

const name = text(LIMITS.name).trim().nullish();

const correctionSchema = z.object({
  ticketId: recordId,
  firstName: name,
  lastName: name,
  company: name,
  role: name,
  note: text(LIMITS.note).trim().nullish(),
  status: z.enum(TICKET_STATUSES).nullish(),
});

/** Corrects a ticket. A field that is left out stays as it is, and later imports keep the change. */
export async function editTicket(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  input: z.input<typeof correctionSchema>,
): Promise<RosterTicket> {
  requirePermission(viewer, editionId, input.status ? 'supervise' : 'workDesk');
  const { ticketId, status, ...texts } = parseOrRefuse(correctionSchema, input);
  return changeRoster(hub, editionId, async ({ db, touch }) => {
    const rules = await loadEditionRules(db, editionId);
    const before = await loadTicket(db, rules, ticketId);
    const statusChange =
      status && status !== before.status ? { status, statusSince: hub.clock() } : {};
    await db
      .updateTable('tickets')
      .set({ id: ticketId, ...texts, ...statusChange })
      .where('id', '=', ticketId)
      .execute();
    await touch(ticketId);
    return loadTicket(db, rules, ticketId);
  });
}

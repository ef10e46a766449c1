import type { EditionRules } from '#server/features/sites/editions.ts';
import { loadTicket } from '#server/features/tickets/roster.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { decide } from '#shared/admission/decide.ts';
import { letsThrough } from '#shared/admission/verdicts.ts';
import { checkpointOf } from '#shared/roster.ts';

/**
 * Replays a ticket's passages in the order of their scans, and marks each that the rules would
 * have refused. The marks depend only on what is stored, never on the order in which it arrived.
 */
export async function markConflicts(db: Db, rules: EditionRules, ticketId: string): Promise<void> {
  const ticket = await loadTicket(db, rules, ticketId);
  const scans = await db
    .selectFrom('scans')
    .innerJoin('tickets', 'tickets.id', 'scans.ticketId')
    .select(['scans.id', 'conflict', 'overrideReason', 'statusSince'])
    .where('ticketId', '=', ticketId)
    .execute();

  for (const scan of scans) {
    const index = ticket.passages.findIndex(({ scanId }) => scanId === scan.id);
    const passage = ticket.passages[index];
    const refused =
      passage !== undefined &&
      !passage.undone &&
      !letsThrough(
        decide({
          presented: {
            shown: 'search',
            ticket: {
              ticketTypeId: ticket.ticketTypeId,
              // Cancelling a ticket after its owner came in does not make that entry wrong.
              status: passage.at >= scan.statusSince ? ticket.status : 'valid',
              passages: ticket.passages.slice(0, index),
            },
          },
          checkpoint: checkpointOf(rules, passage.checkpointId),
          direction: passage.direction,
          at: passage.at,
          timezone: rules.timezone,
          stationKind: 'desk',
          overridden: scan.overrideReason !== null,
        }).verdict,
      );
    const conflict = refused ? 1 : 0;
    if (conflict !== scan.conflict) {
      await db.updateTable('scans').set({ conflict }).where('id', '=', scan.id).execute();
    }
  }
}

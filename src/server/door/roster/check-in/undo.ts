import type { EditionRules } from '#server/core/sites/editions.ts';
import type { RosterChange } from '#server/door/roster/tickets/changes.ts';
import type { OperationOf } from '#shared/operations.ts';
import { settleTicket } from './conflicts.ts';

interface Undo extends Pick<OperationOf<'undo'>, 'ticketId' | 'operatorId' | 'at' | 'rehearsalId'> {
  scan: { scanId: string };
}

/** Frees the ticket and revokes the badge printed for that scan. The scan itself stays, marked. */
export async function undoScan(
  change: RosterChange,
  rules: EditionRules,
  { ticketId, operatorId, at, rehearsalId, scan: { scanId } }: Undo,
): Promise<void> {
  await change.db
    .insertInto('undos')
    .values({ scanId, ticketId, operatorId: operatorId ?? 0, at, rehearsalId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await settleTicket(change, rules, ticketId);
}

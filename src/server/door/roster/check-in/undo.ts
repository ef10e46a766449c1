import type { EditionRules } from '#server/core/sites/editions.ts';
import type { RosterChange } from '#server/door/roster/tickets/changes.ts';
import { mayUndo, type Operator } from '#shared/admission/undo.ts';
import type { OperationOf } from '#shared/operations.ts';
import { Refusal } from '#shared/refusal.ts';
import { settleTicket } from './conflicts.ts';

interface Undo extends Pick<OperationOf<'undo'>, 'ticketId' | 'scan' | 'at' | 'rehearsalId'> {
  operator: Operator;
}

/** Frees the ticket and revokes the badge printed for that scan. The scan itself stays, marked. */
export async function undoScan(
  change: RosterChange,
  rules: EditionRules,
  undo: Undo,
): Promise<void> {
  const { ticketId, operator, at, rehearsalId } = undo;
  const { scanId } = undo.scan;
  const stored = await change.db
    .selectFrom('scans')
    .select(['at', 'operatorId'])
    .where('id', '=', scanId)
    .executeTakeFirst();
  // The hub's own record of the scan is trusted over the undo's account of it.
  if (!mayUndo(operator, stored ?? undo.scan, at)) throw new Refusal('error.cannot_undo');
  await change.db
    .insertInto('undos')
    .values({ scanId, ticketId, operatorId: operator.id, at, rehearsalId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await settleTicket(change, rules, ticketId);
}

import { can } from '#shared/roles.ts';
import { letsThrough } from '#shared/admission/verdicts.ts';
import type { OperationOf } from '#shared/operations.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkpointOf } from '#shared/roster.ts';
import { settleTicket } from './conflicts.ts';
import { operatorOf, type UploadScope } from './upload-scope.ts';

/** What the station showed is what happened: it replaces the hub's provisional verdict. */
export async function applyOutcome(
  scope: UploadScope,
  operation: OperationOf<'scan' | 'abandon'>,
): Promise<void> {
  const { change, rules, station } = scope;
  const { id, at, code, direction, operatorId, rehearsalId = null } = operation;
  const { ticketId, verdict, overrideReason } =
    operation.type === 'scan' ? operation : { ticketId: null, verdict: null, overrideReason: null };
  const checkpoint = checkpointOf(rules, operation.checkpointId);
  if (letsThrough(verdict) && ticketId === null) throw new Refusal('error.unknown_ticket');
  if (overrideReason !== null && !can((await operatorOf(scope, operation)).roles, 'supervise')) {
    throw new Refusal('error.access_denied');
  }
  const stored = await change.db
    .selectFrom('scans')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (stored && stored.stationId !== station.stationId) throw new Refusal('error.scan_id_taken');
  if (stored?.provisional === 0) return;

  const outcome = {
    checkpointId: checkpoint.id,
    operatorId,
    ticketId,
    code,
    direction,
    verdict,
    overrideReason,
    rehearsalId,
    at,
    provisional: 0,
    conflict: 0,
    conflictReason: null,
  } as const;
  await change.db
    .insertInto('scans')
    .values({ id, editionId: rules.editionId, stationId: station.stationId, ...outcome })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(outcome))
    .execute();

  const passed = [stored, outcome].flatMap((scan) =>
    scan?.ticketId && letsThrough(scan.verdict) ? [scan.ticketId] : [],
  );
  for (const affected of new Set(passed)) await settleTicket(change, rules, affected);
}

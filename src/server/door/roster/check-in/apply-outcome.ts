import { letsThrough } from '#shared/admission/verdicts.ts';
import type { DraftOf } from '#shared/operations.ts';
import { Refusal } from '#shared/refusal.ts';
import { settleTicket } from './conflicts.ts';
import type { UploadScope } from './upload-scope.ts';

/** What the station showed is what happened: it replaces the hub's provisional verdict. */
export async function applyOutcome(
  scope: UploadScope,
  operation: DraftOf<'scan' | 'abandon'>,
): Promise<void> {
  const { change, rules, station } = scope;
  const { id, at, code, checkpointId, direction, operatorId, rehearsalId = null } = operation;
  const { ticketId, verdict, overrideReason } =
    operation.type === 'scan' ? operation : { ticketId: null, verdict: null, overrideReason: null };
  // Only a scan that was never shown gets here with one that is gone, and it holds nothing.
  if (rules.checkpoints.every((known) => known.id !== checkpointId)) return;
  if (letsThrough(verdict) && ticketId === null) throw new Refusal('error.unknown_ticket');
  const stored = await change.db
    .selectFrom('scans')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  // Under another id, it came by a file or before its station was paired again.
  const isOwn =
    stored?.stationId === station.stationId ||
    (operation.formerStationId &&
      stored?.editionId === rules.editionId &&
      (stored.provisional === 0 || stored.stationId === operation.formerStationId));
  if (stored && !isOwn) throw new Refusal('error.scan_id_taken');
  if (stored?.provisional === 0) return;

  const outcome = {
    checkpointId,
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

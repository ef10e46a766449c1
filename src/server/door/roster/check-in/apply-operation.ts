// Each operation is checked in full before anything is written, so that a refusal leaves nothing
// behind in the transaction that its batch shares.
import { withCurrentType } from '#server/door/roster/tickets/former-types.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { operationSchema, ticketOf, type Operation } from '#shared/operations.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkChanges, checkWalkIn } from '#shared/ticket-changes.ts';
import { applyBadge } from './apply-badge.ts';
import { applyEdit, applyWalkIn } from './apply-edit.ts';
import { applyOutcome } from './apply-outcome.ts';
import { holdOperation } from './held.ts';
import { undoScan } from './undo.ts';
import { editorOf, operatorOf, type UploadScope } from './upload-scope.ts';

/** A connected station learns within this long that a rehearsal is over. */
const REHEARSAL_GRACE_MS = 2000;

/** Applies an operation, or holds it if it cannot be applied yet. */
export async function applyOperation(scope: UploadScope, operation: Operation): Promise<void> {
  const { change, rules } = scope;
  if (operation.rehearsalId && operation.rehearsalId !== rules.rehearsalId) {
    return dropRehearsed(scope, operation);
  }
  const ticketId = operation.type === 'register' ? null : ticketOf(operation);
  const edition = ticketId === null ? rules.editionId : await editionOfTicket(change.db, ticketId);
  // It may be a walk-in whose own desk has not uploaded yet.
  if (edition === undefined) return holdOperation(scope, operation, 'unknown-ticket');
  if (edition !== rules.editionId) throw new Refusal('error.unknown_ticket');

  switch (operation.type) {
    case 'scan':
    case 'abandon':
      return applyOutcome(scope, operation);
    case 'undo':
      return undoScan(change, rules, {
        ...operation,
        operator: await operatorOf(scope, operation),
      });
    case 'print-badge':
    case 'revoke-badge':
      return applyBadge(change, rules, operation);
    case 'edit': {
      const changes = await withCurrentType(change.db, rules.editionId, operation.changes);
      checkChanges(rules, await editorOf(scope, operation), changes);
      return applyEdit(change, rules, {
        ...operation,
        changes,
        stationId: scope.station.stationId,
      });
    }
    case 'register': {
      const walkIn = await withCurrentType(change.db, rules.editionId, operation.walkIn);
      checkWalkIn(rules, await editorOf(scope, operation), walkIn);
      await applyWalkIn(scope.hub, change, rules, { ...operation, walkIn });
      return applyWaiting(scope, operation.ticketId);
    }
  }
}

async function editionOfTicket(db: Db, id: string): Promise<number | undefined> {
  const query = db.selectFrom('tickets').select('editionId').where('id', '=', id);
  return (await query.executeTakeFirst())?.editionId;
}

/** Applies what was held only because this ticket had not arrived. What is refused stays held. */
export async function applyWaiting(
  scope: Omit<UploadScope, 'station'>,
  ticketId: string,
): Promise<void> {
  const { db } = scope.change;
  const { editionId } = scope.rules;
  const waiting = await db
    .selectFrom('heldRecords')
    .innerJoin('stations', 'stations.id', 'heldRecords.stationId')
    .select(['heldRecords.id', 'reason', 'record', 'stationId', 'stations.kind as stationKind'])
    .where('ticketId', '=', ticketId)
    .where('heldRecords.editionId', '=', editionId)
    .where('reason', 'in', ['unknown-ticket', 'lost-ticket'])
    .orderBy('at')
    .execute();
  for (const { id, reason, record, ...station } of waiting) {
    try {
      if (reason === 'unknown-ticket') {
        await applyOperation({ ...scope, station }, operationSchema.parse(JSON.parse(record)));
      }
    } catch (error) {
      if (error instanceof Refusal) continue;
      throw error;
    }
    await db
      .deleteFrom('heldRecords')
      .where('editionId', '=', editionId)
      .where('id', '=', id)
      .execute();
  }
}

/** A station that was cut off may have let real guests in under a rehearsal that had ended. */
async function dropRehearsed(scope: UploadScope, operation: Operation): Promise<void> {
  const { change, rules } = scope;
  const rehearsal = await change.db
    .selectFrom('rehearsals')
    .select('endedAt')
    .where('id', '=', operation.rehearsalId ?? '')
    .where('editionId', '=', rules.editionId)
    .executeTakeFirst();
  if (operation.at > (rehearsal?.endedAt ?? 0) + REHEARSAL_GRACE_MS) {
    return holdOperation(scope, operation, 'after-rehearsal');
  }
  // The badge exists and is signed, so forgetting it would leave it good for the real event.
  if (operation.type !== 'print-badge') return;
  if ((await editionOfTicket(change.db, operation.ticketId)) !== rules.editionId) return;
  await applyBadge(change, rules, { ...operation, type: 'revoke-badge', rehearsalId: undefined });
}

import { ticketOf, type Operation } from '#shared/operations.ts';
import type { HoldReason } from '#shared/review.ts';
import type { UploadScope } from './upload-scope.ts';

interface Held {
  id: string;
  reason: HoldReason;
  ticketId: string | null;
  record: unknown;
  at: number;
  sequence: number;
}

/** Keeps a record aside for review. Sent again, it is held once. */
export async function hold({ change, rules, station }: UploadScope, held: Held): Promise<void> {
  await change.db
    .insertInto('heldRecords')
    .values({
      ...held,
      editionId: rules.editionId,
      stationId: station.stationId,
      record: JSON.stringify(held.record),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  // No ticket changed, but an open inbox should hear of it.
  change.reserve(1);
}

export function holdOperation(
  scope: UploadScope,
  operation: Operation,
  reason: HoldReason,
): Promise<void> {
  const { id, at, sequence } = operation;
  return hold(scope, {
    id,
    at,
    sequence,
    reason,
    ticketId: ticketOf(operation),
    record: operation,
  });
}

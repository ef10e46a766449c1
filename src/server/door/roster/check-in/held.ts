import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import { ticketOf, type OperationDraft } from '#shared/operations.ts';
import type { HoldReason } from '#shared/review.ts';
import type { StationKind } from '#shared/roster.ts';
import type { UploadScope } from './upload-scope.ts';

interface Held {
  id: string;
  reason: HoldReason;
  ticketId: string | null;
  record: unknown;
  at: number;
  sequence: number;
}

/** Keeps a record aside for review. Sent again, it is held once, and false is returned. */
export async function hold({ change, rules, station }: UploadScope, held: Held): Promise<boolean> {
  const added = await change.db
    .insertInto('heldRecords')
    .values({
      ...held,
      editionId: rules.editionId,
      stationId: station.stationId,
      record: JSON.stringify(held.record),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  // No ticket changed, but an open inbox should hear of it.
  change.reserve(added.length);
  return added.length > 0;
}

export async function holdOperation(
  scope: UploadScope,
  operation: OperationDraft & { sequence?: number },
  reason: HoldReason,
  id = operation.id,
): Promise<void> {
  const { at, sequence = 0 } = operation;
  const record = { ...operation, sequence };
  await hold(scope, { id, at, sequence, reason, ticketId: ticketOf(operation), record });
}

/** Whether it waits for a decision, or was discarded. */
export async function isHeld(
  { change, rules: { editionId } }: UploadScope,
  id: string,
): Promise<boolean> {
  const held = change.db.selectFrom('heldRecords').select('id');
  return (await held.where((eb) => eb.and({ editionId, id })).execute()).length > 0;
}

export async function releaseHeld(
  { change, rules: { editionId } }: Pick<UploadScope, 'change' | 'rules'>,
  id: string,
): Promise<void> {
  await change.db
    .deleteFrom('heldRecords')
    .where((eb) => eb.and({ editionId, id }))
    .execute();
}

export type HeldRow = Tables['heldRecords'] & { station: string | null; stationKind: StationKind };

/** In the order in which each station made them, which is the order in which to apply them. */
export const undecidedRecords = (
  db: Db,
  editionId: number,
): SelectQueryBuilder<Tables, 'heldRecords', HeldRow> =>
  db
    .selectFrom('heldRecords')
    .selectAll('heldRecords')
    .select(({ selectFrom, fn, val }) => {
      const station = selectFrom('stations').whereRef('stations.id', '=', 'stationId');
      const kind = fn.coalesce(station.select('kind'), val<StationKind>('desk'));
      return [station.select('name').as('station'), kind.as('stationKind')];
    })
    .where('editionId', '=', editionId)
    .where(
      'id',
      'not in',
      db.selectFrom('reviews').select('subject').where('editionId', '=', editionId),
    )
    .orderBy('stationId')
    .orderBy('sequence')
    .orderBy('at');

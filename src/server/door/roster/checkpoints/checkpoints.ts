import { loadEditionRules } from '#server/core/sites/editions.ts';
import { announceSetup, changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { CHECKPOINT_LIMITS, checkpointInput, type CheckpointInput } from '#shared/checkpoints.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { checkpointOf, type Checkpoint, type StationSetup } from '#shared/roster.ts';

export type CheckpointPlan = Pick<StationSetup, 'checkpoints' | 'ticketTypes'>;

export async function checkpointPlan(hub: Hub, editionId: number): Promise<CheckpointPlan> {
  const { checkpoints, ticketTypes } = await loadEditionRules(hub.db, editionId);
  return { checkpoints, ticketTypes };
}

/** Changes an edition's checkpoints or stations, in turn with its scans, and tells the stations. */
export async function changeSetup<T>(
  hub: Hub,
  editionId: number,
  work: (db: Db, plan: CheckpointPlan) => Promise<T>,
): Promise<T> {
  const result = await changeRoster(hub, editionId, async ({ db }) =>
    work(db, await loadEditionRules(db, editionId)),
  );
  announceSetup(hub, editionId);
  return result;
}

/** Creates a checkpoint or, given an id, replaces that one's settings. Returns its id. */
export function saveCheckpoint(
  hub: Hub,
  editionId: number,
  id: number | null,
  input: CheckpointInput,
  was?: Edited['was'],
): Promise<number> {
  return changeSetup(hub, editionId, async (db, plan) => {
    const stored = id === null ? null : checkpointOf(plan, id);
    const edited = mergeEdit(stored, input, was);
    const { ticketTypeIds, ...settings } = parseOrRefuse(checkpointInput, edited);
    const others = plan.checkpoints.filter((other) => other.id !== id);
    if (others.some(({ name }) => name.toLowerCase() === settings.name.toLowerCase()))
      throw new Refusal('error.checkpoint_name_taken', { name: settings.name });
    const knownTypes = new Set(plan.ticketTypes.map((type) => type.id));
    if (ticketTypeIds?.some((typeId) => !knownTypes.has(typeId)))
      throw new Refusal('error.invalid_input', { field: 'ticketTypeIds' });
    const row = {
      ...settings,
      ticketTypeIds: ticketTypeIds && JSON.stringify([...new Set(ticketTypeIds)]),
    };

    if (id !== null) {
      requireRegistration([...others, settings]);
      await db.updateTable('checkpoints').set(row).where('id', '=', id).execute();
      return id;
    }
    if (others.length >= CHECKPOINT_LIMITS.count)
      throw new Refusal('error.too_many_checkpoints', { max: CHECKPOINT_LIMITS.count });
    const created = await db
      .insertInto('checkpoints')
      .values({ ...row, editionId })
      .returning('id')
      .executeTakeFirstOrThrow();
    return created.id;
  });
}

export function removeCheckpoint(hub: Hub, editionId: number, id: number): Promise<void> {
  return changeSetup(hub, editionId, async (db, plan) => {
    checkpointOf(plan, id);
    requireRegistration(plan.checkpoints.filter((other) => other.id !== id));
    const [scan] = await db
      .selectFrom('scans')
      .select('id')
      .where('editionId', '=', editionId)
      .where('checkpointId', '=', id)
      .limit(1)
      .execute();
    if (scan) throw new Refusal('error.checkpoint_has_scans');
    const station = await db
      .selectFrom('stations')
      .select('name')
      .where('checkpointId', '=', id)
      .executeTakeFirst();
    if (station) throw new Refusal('error.checkpoint_has_stations', station);
    await db.deleteFrom('checkpoints').where('id', '=', id).execute();
  });
}

/** New stations, and desks in browsers, start at one. */
function requireRegistration(checkpoints: Pick<Checkpoint, 'kind'>[]): void {
  if (checkpoints.every(({ kind }) => kind !== 'registration'))
    throw new Refusal('error.last_registration');
}

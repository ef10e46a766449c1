import { announceSetup } from '#server/door/roster/tickets/changes.ts';
import type { Checkpoint } from '#shared/roster.ts';
import type { TestHub } from './hub.ts';

export async function addCheckpoint(
  event: TestHub,
  checkpoint: Partial<Pick<Checkpoint, 'name' | 'kind' | 'policy' | 'capacity'>>,
) {
  const { id } = await event.hub.db
    .insertInto('checkpoints')
    .values({ editionId: 1, name: 'Room', kind: 'room', policy: 'after-exit', ...checkpoint })
    .returning('id')
    .executeTakeFirstOrThrow();
  announceSetup(event.hub, 1);
  return id;
}

import type { Checkpoint, Passage } from '#shared/roster.ts';

/**
 * The entries that nothing has ended, one at most for each checkpoint. An exit ends the visit to
 * its checkpoint, and entering a room ends the visit to any other room.
 */
export function openVisits(passages: Passage[], checkpoints: Checkpoint[]): Passage[] {
  const rooms = new Set(checkpoints.filter(({ kind }) => kind === 'room').map(({ id }) => id));
  const visits = new Map<number, Passage>();
  for (const passage of passages) {
    const { checkpointId, direction, undone } = passage;
    if (undone) continue;
    visits.delete(checkpointId);
    if (direction === 'exit') continue;
    if (rooms.has(checkpointId)) for (const room of rooms) visits.delete(room);
    visits.set(checkpointId, passage);
  }
  return [...visits.values()];
}

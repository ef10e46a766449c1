// Mail and notifications that were waiting in a backup may have gone out since it was made, so
// after a restore the hub's owner decides whether they go again.
import Sqlite from 'better-sqlite3';
import { requireOwner } from '#server/core/accounts/owner.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';

/** A held job is due at the last instant that a date can hold. */
const NEVER = 8.64e15;

export function holdOverdueJobs(file: string, now: number): number {
  const database = new Sqlite(file);
  try {
    return database
      .prepare(
        `UPDATE jobs SET run_at = ?, lease = NULL WHERE state = 'pending' AND (run_at <= ? OR lease IS NOT NULL)`,
      )
      .run(NEVER, now).changes;
  } finally {
    database.close();
  }
}

export async function countHeldJobs({ db }: Hub, viewer: Viewer): Promise<number> {
  await requireOwner(db, viewer);
  const { count } = await db
    .selectFrom('jobs')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('state', '=', 'pending')
    .where('runAt', '=', NEVER)
    .executeTakeFirstOrThrow();
  return count;
}

export async function decideHeldJobs(hub: Hub, viewer: Viewer, run: boolean): Promise<void> {
  await requireOwner(hub.db, viewer);
  await hub.db
    .updateTable('jobs')
    .set({ runAt: hub.clock(), state: run ? 'pending' : 'done' })
    .where('state', '=', 'pending')
    .where('runAt', '=', NEVER)
    .execute();
}

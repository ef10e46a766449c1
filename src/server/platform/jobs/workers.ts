import { setImmediate as letOthersRun } from 'node:timers/promises';
import { hubCache } from '#server/platform/caches.ts';
import type { Hub } from '#server/platform/hub.ts';
import { DAY, SECOND } from '#shared/time.ts';
import { PRIORITIES, type JobKinds, type Priority } from './kind.ts';
import { nextJob, runJob, takeJob } from './lease.ts';
import { logError } from '#server/platform/log.ts';

const POLL = SECOND;
const WORKERS_A_PRIORITY = 3;
const KEPT = 30 * DAY;

/** The workers at work in this process, which all the listeners of one hub share. */
const crewOf = hubCache((): Record<Priority, Set<Promise<void>>> => ({
  urgent: new Set(),
  normal: new Set(),
  bulk: new Set(),
  push: new Set(),
}));

const atWork = (hub: Hub): Promise<void>[] =>
  PRIORITIES.flatMap((priority) => [...crewOf(hub)[priority]]);

/** Adds a worker if there is room. It calls for another whenever it finds a job. */
function hire(hub: Hub, kinds: JobKinds, priority: Priority, stop?: AbortSignal): void {
  const workers = crewOf(hub)[priority];
  if (workers.size >= WORKERS_A_PRIORITY || stop?.aborted) return;
  async function work(): Promise<void> {
    while (!stop?.aborted) {
      const job = await takeJob(hub, kinds, priority);
      if (!job) return;
      hire(hub, kinds, priority, stop);
      await runJob(hub, kinds, job, stop);
      await letOthersRun();
    }
  }
  const worker: Promise<void> = work()
    .catch(logError)
    .finally(() => workers.delete(worker));
  workers.add(worker);
}

/** Resolves when nothing is due or running in this process, jobs caused by jobs included. */
export async function workUntilIdle(hub: Hub, kinds: JobKinds): Promise<void> {
  for (;;) {
    while (atWork(hub).length > 0) await Promise.all(atWork(hub));
    const due = await Promise.all(PRIORITIES.map((priority) => nextJob(hub, kinds, priority)));
    if (!due.some(Boolean) && atWork(hub).length === 0) return;
    for (const priority of PRIORITIES) hire(hub, kinds, priority);
  }
}

/** Returns the way to stop, which takes no new job and waits for those that have begun. */
export function keepWorking(hub: Hub, kinds: JobKinds): () => Promise<void> {
  const stop = new AbortController();
  const poll = setInterval(() => {
    for (const priority of PRIORITIES) hire(hub, kinds, priority, stop.signal);
  }, POLL);
  return async () => {
    clearInterval(poll);
    stop.abort();
    await Promise.all(atWork(hub));
  };
}

export async function discardOldJobs({ db, clock }: Hub): Promise<void> {
  await db
    .deleteFrom('jobs')
    .where('state', 'in', ['done', 'failed'])
    .where('runAt', '<', clock() - KEPT)
    .execute();
}

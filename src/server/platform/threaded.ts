import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { fromOutcome, Refusal, toOutcome, type Outcome } from '#shared/refusal.ts';

const MOST_WAITING = 40;

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

async function run<Result>(entry: string, task: unknown): Promise<Result> {
  const worker = new Worker(new URL(entry), { workerData: { entry, task } });
  try {
    const [outcome] = await once(worker, 'message');
    return fromOutcome(outcome as Outcome<Result>);
  } finally {
    await worker.terminate();
  }
}

/**
 * Makes `perform` run in a thread, one task at a time, so that a crowd cannot take the hub's memory
 * or hold up a scan. `entry` is the caller's `import.meta.url`: load that file only with
 * `import()`, so that the build gives it a file of its own.
 */
export function threaded<Task, Result>(
  entry: string,
  perform: (task: Task) => Promise<Result>,
): (task: Task) => Promise<Result> {
  const given = workerData as { entry?: string; task: Task } | null;
  if (given?.entry === entry) {
    void toOutcome(() => perform(given.task)).then((outcome) => parentPort?.postMessage(outcome));
  }
  return async (task) => {
    if (waiting >= MOST_WAITING) throw new Refusal('error.hub_busy');
    waiting += 1;
    const result = queue.then(() => run<Result>(entry, task));
    queue = result.catch(() => null).then(() => (waiting -= 1));
    return result;
  };
}

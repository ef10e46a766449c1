// Work that could hold up a scan runs in a thread, whose entry point is the calling file itself.
// Import such a file only with `import()`, so that the build gives it a file of its own.
import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { fromOutcome, Refusal, toOutcome, type Outcome } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';

const MOST_MEMORY_MB = 3072;
const MOST_TIME = 3 * MINUTE;

/** Call at the top level of the file at `url`. Returns the way to run `work` in a new thread. */
export function inThread<Task, Result>(
  url: string,
  work: (task: Task) => Result | Promise<Result>,
): (task: Task) => Promise<Result> {
  const given = workerData as { url?: string; task: Task } | null;
  if (given?.url === url) {
    void toOutcome(() => work(given.task)).then((outcome) => parentPort?.postMessage(outcome));
  }
  return async (task) => {
    const worker = new Worker(new URL(url), {
      workerData: { url, task },
      resourceLimits: { maxOldGenerationSizeMb: MOST_MEMORY_MB },
    });
    const [outcome] = await once(worker, 'message', { signal: AbortSignal.timeout(MOST_TIME) })
      .catch((error: NodeJS.ErrnoException) => {
        const exhausted = error.code === 'ERR_WORKER_OUT_OF_MEMORY' || error.code === 'ABORT_ERR';
        throw exhausted ? new Refusal('error.file_too_heavy') : error;
      })
      .finally(() => void worker.terminate());
    return fromOutcome(outcome as Outcome<Result>);
  };
}

// Work that could hold up a scan runs in a thread, whose entry point is the calling file itself.
// Import such a file only with `import()`, so that the build gives it a file of its own.
import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { fromOutcome, Refusal, toOutcome, type Outcome } from '#shared/refusal.ts';
import { MINUTE, SECOND } from '#shared/time.ts';

const MOST_MEMORY_MB = 3072;
const MOST_TIME = 3 * MINUTE;
/** Starting a thread takes longer than most tasks, and a preview is soon followed by its import. */
const KEPT_FOR = 10 * SECOND;

/** Call at the top level of the file at `url`. Returns the way to run `work` in another thread. */
export function inThread<Task, Result>(
  url: string,
  work: (task: Task) => Result | Promise<Result>,
): (task: Task) => Promise<Result> {
  if (workerData === url) {
    parentPort?.on('message', (task: Task) => {
      void toOutcome(() => work(task)).then((outcome) => parentPort?.postMessage(outcome));
    });
  }
  const idle = new Map<Worker, NodeJS.Timeout>();

  function take(): Worker {
    const [kept] = idle;
    if (!kept) {
      const resourceLimits = { maxOldGenerationSizeMb: MOST_MEMORY_MB };
      const worker = new Worker(new URL(url), { workerData: url, resourceLimits });
      return worker.on('error', () => end(worker));
    }
    const [worker, timer] = kept;
    clearTimeout(timer);
    idle.delete(worker);
    worker.ref();
    return worker;
  }

  function end(worker: Worker): void {
    idle.delete(worker);
    void worker.terminate();
  }

  return async (task) => {
    const worker = take();
    worker.postMessage(task);
    const [outcome] = await once(worker, 'message', {
      signal: AbortSignal.timeout(MOST_TIME),
    }).catch((error: NodeJS.ErrnoException) => {
      end(worker);
      const exhausted = error.code === 'ERR_WORKER_OUT_OF_MEMORY' || error.code === 'ABORT_ERR';
      throw exhausted ? new Refusal('error.file_too_heavy') : error;
    });
    worker.unref();
    idle.set(worker, setTimeout(end, KEPT_FOR, worker).unref());
    return fromOutcome(outcome as Outcome<Result>);
  };
}

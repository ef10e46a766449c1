import { startWorkLoop } from '#main/work-loop.ts';
import { isTrouble, type PrinterState } from '#shared/printing.ts';
import { SECOND } from '#shared/time.ts';
import type { JobStore, PrintJob } from './job-store.ts';
import type { Printer } from './printer.ts';

const IDLE_CHECK_INTERVAL = 5 * SECOND;
const TROUBLE_CHECK_INTERVAL = SECOND;

export interface PrintQueue {
  state(): PrinterState;
  /** Call when a job has been added, or has gone back to waiting. */
  wake(): void;
  stop(): Promise<void>;
}

interface Options {
  jobs: JobStore;
  printerId: string;
  printer: Printer;
  /** Asked before each try of a job. False leaves it out, the caller having cancelled it. */
  isWanted(job: PrintJob): boolean;
  /** A job could not start. The caller may give this printer's jobs to another, or cancel them. */
  onHeldUp(): void;
  onChange(): void;
}

/**
 * The one line to a printer, for jobs and status checks alike. Jobs go in order. One that cannot
 * start waits and is tried again; one whose bytes have left is never sent again from here.
 */
export function startPrintQueue({
  jobs,
  printerId,
  printer,
  isWanted,
  onHeldUp,
  onChange,
}: Options): PrintQueue {
  let state: PrinterState = 'checking';

  async function print(job: PrintJob): Promise<void> {
    if (!isWanted(job)) return;
    let started = false;
    const result = await printer.print(job.badge, () => (started = jobs.start(job.id, printerId)));
    // A job that never started here may by now be another printer's.
    const isOurs = started || (result.job === 'failed' && jobs.start(job.id, printerId));
    if (isOurs) jobs.move(job.id, ['sending'], result.job);
    state = result.printer;
    if (result.job === 'waiting' && isTrouble(state)) onHeldUp();
  }

  const loop = startWorkLoop(async (woken) => {
    const before = state;
    const job = jobs.nextFor(printerId);
    if (job) {
      await print(job);
    } else {
      // A check gives way to a job, since a silent printer makes it slow.
      const found = await printer.check(woken);
      if (!woken.aborted) state = found;
    }
    if (job || state !== before) onChange();
    if (isTrouble(state)) return TROUBLE_CHECK_INTERVAL;
    return jobs.nextFor(printerId) ? 0 : IDLE_CHECK_INTERVAL;
  });

  return { state: () => state, wake: loop.wake, stop: loop.stop };
}

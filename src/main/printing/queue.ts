import { startWorkLoop } from '#main/work-loop.ts';
import { type PrinterSettings } from '#shared/printer-settings.ts';
import { isTrouble, type PrinterState } from '#shared/printing.ts';
import { SECOND } from '#shared/time.ts';
import type { JobStore, PrintJob } from './job-store.ts';
import { openPrinter } from './open-printer.ts';

const IDLE_CHECK_INTERVAL = 5 * SECOND;
const TROUBLE_CHECK_INTERVAL = SECOND;

export interface PrintQueue {
  state(): PrinterState;
  /** Call when a job has been added, or has gone back to waiting. */
  wake(): void;
  use(settings: PrinterSettings): void;
  stop(): Promise<void>;
}

interface Options {
  jobs: JobStore;
  settings: PrinterSettings;
  /** Asked before each try of a job, and after each that fails. It cancels the job if it says yes. */
  givesUpOn(job: PrintJob, failedToStart: boolean): boolean;
  onChange(): void;
}

/**
 * The one line to a printer, for jobs and status checks alike. Jobs go in order. One that cannot
 * start waits and is tried again; one whose bytes have left is never sent again from here.
 */
export function startPrintQueue({ jobs, givesUpOn, onChange, ...options }: Options): PrintQueue {
  const connect = (settings: PrinterSettings) => ({
    printer: openPrinter(settings, jobs.statusMemory(settings.address)),
    dpi: settings.dpi,
  });
  let target = connect(options.settings);
  let state: PrinterState = 'checking';

  // The app died while these were leaving.
  for (const { id } of jobs.inState('sending')) jobs.move(id, ['sending'], 'unknown');

  async function print(job: PrintJob): Promise<PrinterState> {
    if (givesUpOn(job, false)) return state;
    const result = await target.printer.print(job.badge, () =>
      jobs.move(job.id, ['waiting'], 'sending'),
    );
    if (result.job === 'waiting') givesUpOn(job, true);
    else jobs.move(job.id, ['waiting', 'sending'], result.job);
    return result.printer;
  }

  const loop = startWorkLoop(async (woken) => {
    const used = target;
    const [job] = jobs.inState('waiting');
    // A check gives way to a job, since a silent printer makes it slow.
    const found = await (job ? print(job) : used.printer.check(woken));
    const trustworthy = used === target && (job !== undefined || !woken.aborted);
    const changed = trustworthy && found !== state;
    if (changed) state = found;
    if (job || changed) onChange();
    if (isTrouble(state)) return TROUBLE_CHECK_INTERVAL;
    return jobs.inState('waiting').length > 0 ? 0 : IDLE_CHECK_INTERVAL;
  });

  return {
    state: () => state,
    wake: loop.wake,
    stop: loop.stop,
    use(settings) {
      target = connect(settings);
      state = 'checking';
      loop.wake();
      onChange();
    },
  };
}

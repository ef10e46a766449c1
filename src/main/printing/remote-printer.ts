import { setTimeout as sleep } from 'node:timers/promises';
import { newRecordId } from '#shared/codes.ts';
import {
  isUnreachable,
  stateAfter,
  type PrintServerClient,
  type ServedJob,
} from '#shared/print-protocol.ts';
import { isTrouble, type PrinterState } from '#shared/printing.ts';
import type { Printer, PrintResult } from './printer.ts';

const POLL_INTERVAL_MS = 150;
const TRIES = 3;

/** Every call of the protocol can be repeated safely, so a lost answer is simply asked for again. */
async function insist<T>(call: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await call();
    } catch (error) {
      if (tries === TRIES || !isUnreachable(error)) throw error;
      await sleep(POLL_INTERVAL_MS);
    }
  }
}

/**
 * A print server, seen as one printer. A job is left there only while it is moving: if it is held
 * up it is taken back, so that it can go to a spare here, be undone, or be given up by a kiosk.
 */
export function createRemotePrinter(server: PrintServerClient): Printer {
  const check = (signal?: AbortSignal): Promise<PrinterState> =>
    server.printers(signal).then(({ state }) => state, stateAfter);

  async function follow(submitted: ServedJob): Promise<PrintResult> {
    const { key } = submitted;
    for (let job = submitted; ; job = await insist(() => server.job(key))) {
      const { state, printers } = await insist(() => server.printers());
      const own = printers.find(({ id }) => id === job.printer)?.state ?? state;
      if (job.state === 'cancelled') return { job: 'failed', printer: state };
      if (job.state !== 'waiting' && job.state !== 'sending')
        return { job: job.state, printer: state };
      const hasSpare = printers.some(({ spare, state: theirs }) => spare && !isTrouble(theirs));
      if (job.state === 'waiting' && isTrouble(own) && !hasSpare && (await takeBack(key)))
        return { job: 'waiting', printer: own };
      await sleep(POLL_INTERVAL_MS);
    }
  }

  /** False if it started first. */
  const takeBack = (key: string): Promise<boolean> =>
    server.withdraw(key).then(
      () => true,
      () => false,
    );

  return {
    check,
    async print(badge, commit) {
      const printer = await check();
      if (isTrouble(printer) || !commit()) return { job: 'waiting', printer };
      const job = { key: newRecordId(), name: badge.fields.fullName ?? '', badge };
      let submitted: ServedJob;
      try {
        submitted = await insist(() => server.submit(job));
      } catch (error) {
        // A server that said no has printed nothing; one that said nothing may have.
        return isUnreachable(error)
          ? { job: 'unknown', printer: 'unreachable' }
          : { job: 'failed', printer };
      }
      return follow(submitted).catch((error: unknown) => ({
        job: 'unknown',
        printer: stateAfter(error),
      }));
    },
  };
}

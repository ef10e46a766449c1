import { z } from 'zod';
import { clientFor, type PrintLink } from '#renderer/domain/print-link.ts';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';
import { readStored, writeStored } from '#renderer/domain/stored.ts';
import { badgeContentSchema, isUnreachable, stateAfter } from '#shared/print-protocol.ts';
import { ANSWERS, JOB_STATES, OPEN_STATES } from '#shared/printing.ts';
import type { JobAnswer, PrinterStatus, PrintStatus } from '#shared/printing.ts';
import { Refusal } from '#shared/refusal.ts';

/** The print server's id while it cannot be asked for its printers. */
const SERVER = 'server';

const jobSchema = z.object({
  id: z.string(),
  name: z.string(),
  ticketId: z.string(),
  badgeCode: z.string(),
  state: z.enum(JOB_STATES),
  printerId: z.string(),
  /** Kept until the print server has it. */
  badge: badgeContentSchema.nullable(),
});
type Job = z.infer<typeof jobSchema>;

export interface BrowserPrinting {
  /** Stores a badge that the hub has issued. It goes to the print server at the next `refresh`. */
  add(ticketId: string, badge: unknown): void;
  /** Hands over what is new, and learns what became of the rest. It never rejects. */
  refresh(): Promise<PrintStatus>;
  hasOpenJobs(): boolean;
  answer(jobId: string, answer: JobAnswer): Promise<Job>;
  move(jobId: string, printerId: string): Promise<void>;
  /** Cancels a ticket's unprinted badges, as far as that can still be done. */
  cancelFor(ticketId: string): Promise<void>;
}

/**
 * A browser's unfinished badges. They are kept in local storage, so that a closed tab or a print
 * server that is down loses none, and each has one key, so that none is handed over twice.
 */
export function browserPrinting(link: PrintLink, serverName: string): BrowserPrinting {
  const server = clientFor(link);
  const load = (): Job[] => readStored(STORAGE_KEYS.printJobs, z.array(jobSchema)) ?? [];
  const save = (jobs: Job[]): void =>
    writeStored(
      STORAGE_KEYS.printJobs,
      jobs.filter(({ state }) => OPEN_STATES.includes(state)),
    );
  const update = (id: string, change: Partial<Job>): void =>
    save(load().map((job) => (job.id === id ? { ...job, ...change } : job)));

  async function catchUp({ id, name, badge }: Job): Promise<void> {
    try {
      const { state, printer } = await (badge
        ? server.submit({ key: id, name, badge })
        : server.job(id));
      update(id, { state, printerId: printer, badge: null });
    } catch (error) {
      if (isUnreachable(error)) throw error;
      // The server refused it, or no longer knows what became of it.
      update(id, { state: badge ? 'failed' : 'unknown' });
    }
  }

  async function printers(): Promise<PrinterStatus[]> {
    try {
      const list = await server.printers();
      for (const job of load()) if (job.state !== 'failed' || !job.badge) await catchUp(job);
      return list.printers.map((printer) => ({ ...printer, virtual: false }));
    } catch (error) {
      return [
        { id: SERVER, name: serverName, state: stateAfter(error), spare: false, virtual: false },
      ];
    }
  }

  async function answer(jobId: string, given: JobAnswer): Promise<Job> {
    const job = load().find(({ id }) => id === jobId);
    if (!job) throw new Refusal('error.job_moved_on');
    if (!job.badge) {
      await server.answer(jobId, given).catch((error: unknown) => {
        const forgotten = error instanceof Refusal && error.code === 'error.unknown_job';
        if (!forgotten || given === 'print-again') throw error;
      });
    }
    update(jobId, { state: ANSWERS[given].to });
    return job;
  }

  return {
    add(ticketId, content) {
      const badge = badgeContentSchema.parse(content);
      // A badge's code is minted for one print, which makes it the job's key too.
      const job = {
        id: badge.code,
        badgeCode: badge.code,
        name: badge.fields.fullName ?? '',
        ticketId,
        badge,
      };
      if (load().every(({ id }) => id !== job.id))
        save([...load(), { ...job, state: 'waiting', printerId: SERVER }]);
    },
    async refresh() {
      const found = await printers();
      const known = (id: string): string =>
        found.some((printer) => printer.id === id) ? id : (found[0]?.id ?? id);
      const jobs = load().map(({ id, name, state, printerId }) => ({
        id,
        name,
        state,
        printerId: known(printerId),
      }));
      return { printers: found, jobs, lastPrinted: null };
    },
    hasOpenJobs: () => load().some(({ state }) => state === 'waiting' || state === 'sending'),
    answer,
    move: async (jobId, printerId) =>
      update(jobId, { printerId: (await server.move(jobId, printerId)).printer }),
    async cancelFor(ticketId) {
      // One that has started cannot be stopped, and its code is revoked anyway.
      for (const job of load())
        if (job.ticketId === ticketId) await answer(job.id, 'cancel').catch(() => null);
    },
  };
}

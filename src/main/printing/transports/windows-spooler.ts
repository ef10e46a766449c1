import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import type { Timeouts } from '#main/printing/timeouts.ts';
import type { PrinterTrouble } from '#shared/printing.ts';
import type { Spooler } from './spooler.ts';
import { WINDOWS_SCRIPTS } from './windows-scripts.ts';

/** By its whole path, since Windows would look in the current folder first. */
const POWERSHELL = join(
  process.env.SystemRoot ?? 'C:\\Windows',
  'System32/WindowsPowerShell/v1.0/powershell.exe',
);

/** winspool's PRINTER_STATUS bits. */
const PRINTER_BITS: [mask: number, PrinterTrouble][] = [
  [0x40_00_00, 'head-open'],
  [0x50, 'paper-out'],
  [0x08, 'jammed'],
  [0x4_00_00, 'ribbon-out'],
  [0x10_80, 'unreachable'],
  [0x01, 'paused'],
  [0x10_00_02, 'fault'],
];
/** JOB_STATUS_PRINTED and _COMPLETE: a queue may be set to keep its printed jobs. */
const JOB_FINISHED = 0x10_80;

const queueSchema = z.object({
  offline: z.boolean(),
  status: z.number(),
  jobs: z.array(z.object({ id: z.number(), title: z.string(), status: z.number() })),
});

export function windowsSpooler(timeouts: Timeouts, powershell = POWERSHELL): Spooler {
  async function run(
    script: keyof typeof WINDOWS_SCRIPTS,
    data: Record<`FOYER_${string}`, string> = {},
    signal?: AbortSignal,
  ): Promise<unknown> {
    const encoded = Buffer.from(WINDOWS_SCRIPTS[script], 'utf16le').toString('base64');
    const running = promisify(execFile)(
      powershell,
      ['-NoProfile', '-NonInteractive', '-EncodedCommand', encoded],
      { env: { ...process.env, ...data }, windowsHide: true, timeout: timeouts.stall, signal },
    );
    // PowerShell may wait for the end of its input before it exits.
    running.child.stdin?.end();
    return JSON.parse(Buffer.from((await running).stdout.trim(), 'base64').toString());
  }

  return {
    list: async () => z.array(z.string()).parse(await run('list')),
    async look(queue, signal) {
      const { offline, status, jobs } = queueSchema.parse(
        await run('look', { FOYER_QUEUE: queue }, signal),
      );
      const flagged = PRINTER_BITS.find(([mask]) => status & mask)?.[1] ?? null;
      return {
        trouble: offline ? 'unreachable' : flagged,
        jobs: jobs.filter((job) => !(job.status & JOB_FINISHED)),
      };
    },
    async submit(queue, { title, bytes, format, media }) {
      const folder = await mkdtemp(join(tmpdir(), 'foyer-job-'));
      try {
        const file = join(folder, `badge.${format}`);
        await writeFile(file, bytes);
        const id = await run(format, {
          FOYER_QUEUE: queue,
          FOYER_FILE: file,
          FOYER_TITLE: title,
          FOYER_PAPER: media ? 'page' : 'driver',
        });
        return z.number().parse(id) || null;
      } finally {
        await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
      }
    },
    // Windows keeps no record of a job that has left its queue.
    wasDropped: () => Promise.resolve(false),
    async cancel(queue, id) {
      await run('cancel', { FOYER_QUEUE: queue, FOYER_JOB: String(id) });
    },
  };
}

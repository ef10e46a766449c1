// Long drawing is done in a thread, so that it never holds up a scan. This file is also that
// thread's entry point: import it only with `import()`, so that the build gives it a file of its own.
import { on } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { BadgeContent } from '#shared/badge/content.ts';
import type { Logo } from '#shared/badge/files.ts';
import type { Paper } from '#shared/badge/sheets.ts';
import { fromOutcome, toOutcome, type Outcome } from '#shared/refusal.ts';

type Task =
  { draw: 'logo'; file: Uint8Array } | { draw: 'sheets'; groups: BadgeContent[][]; paper: Paper };

/** An `onProgress` that throws ends the thread. */
async function inThread<T>(task: Task, onProgress?: (done: number) => Promise<void>): Promise<T> {
  const worker = new Worker(new URL(import.meta.url), { workerData: { drawingTask: task } });
  try {
    for await (const [message] of on(worker, 'message', { close: ['exit'] })) {
      if (typeof message !== 'number') return fromOutcome(message as Outcome<T>);
      await onProgress?.(message);
    }
    throw new Error('The drawing thread ended with no answer');
  } finally {
    await worker.terminate();
  }
}

export const prepareLogoInThread = (file: Buffer): Promise<Logo> =>
  inThread({ draw: 'logo', file });

export const drawSheetsInThread = (
  groups: BadgeContent[][],
  paper: Paper,
  onProgress: (done: number) => Promise<void>,
): Promise<Uint8Array> => inThread({ draw: 'sheets', groups, paper }, onProgress);

async function perform(task: Task): Promise<Logo | Uint8Array> {
  if (task.draw === 'logo') {
    return (await import('#badge/prepare-logo.ts')).prepareLogo(Buffer.from(task.file));
  }
  const { sheetsToPdf } = await import('#badge/sheets.ts');
  return sheetsToPdf(task.groups, task.paper, (done) => parentPort?.postMessage(done));
}

const given = (workerData as { drawingTask?: Task } | null)?.drawingTask;
if (given) void toOutcome(() => perform(given)).then((outcome) => parentPort?.postMessage(outcome));

// A long workbook takes seconds to write, for which no scan may wait. This file is also the
// thread's entry point: import it only with `import()`, so that the build gives it a file of its own.
import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { ExportTable } from '#server/formats/table/write-table.ts';
import type { ExportFormat } from '#shared/export.ts';
import { fromOutcome, toOutcome, type Outcome } from '#shared/refusal.ts';

interface Task {
  table: ExportTable;
  format: ExportFormat;
}

export async function writeTableInThread(task: Task): Promise<Buffer> {
  const worker = new Worker(new URL(import.meta.url), { workerData: { writingTask: task } });
  const [outcome] = await once(worker, 'message').finally(() => void worker.terminate());
  return Buffer.from(fromOutcome(outcome as Outcome<Uint8Array>));
}

async function write({ table, format }: Task): Promise<Uint8Array> {
  return (await import('#server/formats/table/write-table.ts')).writeTable(table, format);
}

const given = (workerData as { writingTask?: Task } | null)?.writingTask;
if (given) void toOutcome(() => write(given)).then((outcome) => parentPort?.postMessage(outcome));

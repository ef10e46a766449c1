import { once } from 'node:events';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { fromOutcome, Refusal, type Outcome } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import type { GuestRow } from './guest-rows.ts';
import type { ColumnChoice, GuestList } from './read-guest-list.ts';

export interface ReadRequest {
  bytes: Uint8Array;
  choices: readonly ColumnChoice[];
}

/** Rows cross as batches of JSON, since cloning them all at once would stall the hub. */
export type PackedGuestList = Omit<GuestList, 'rows'> & { batches: string[] };

/** The build puts the worker beside every chunk, as JavaScript. */
const WORKER_FILE = `./guest-list-worker.${import.meta.url.endsWith('.ts') ? 'ts' : 'js'}`;
const MOST_MEMORY_MB = 3072;
const MOST_TIME = 3 * MINUTE;

/** Reads a guest list in a thread, so that no file can hold up a scan or take the hub down. */
export async function readGuestListInThread(request: ReadRequest): Promise<GuestList> {
  const worker = new Worker(new URL(WORKER_FILE, import.meta.url), {
    workerData: request,
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEMORY_MB },
  });
  const [outcome] = await once(worker, 'message', { signal: AbortSignal.timeout(MOST_TIME) })
    .catch((error: NodeJS.ErrnoException) => {
      const exhausted = error.code === 'ERR_WORKER_OUT_OF_MEMORY' || error.code === 'ABORT_ERR';
      throw exhausted ? new Refusal('error.file_too_heavy') : error;
    })
    .finally(() => void worker.terminate());

  const { batches, ...list } = fromOutcome(outcome as Outcome<PackedGuestList>);
  const rows: GuestRow[] = [];
  for (const batch of batches) {
    rows.push(...(JSON.parse(batch) as GuestRow[]));
    await letOthersRun();
  }
  return { ...list, rows };
}

// The entry point of the thread that reads a guest list.
import { parentPort, workerData } from 'node:worker_threads';
import { toOutcome } from '#shared/refusal.ts';
import { readGuestList } from './read-guest-list.ts';
import type { PackedGuestList, ReadRequest } from './read-in-thread.ts';

const BATCH_ROWS = 2000;

function read({ bytes, choices }: ReadRequest): PackedGuestList {
  const { rows, ...list } = readGuestList(
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    choices,
  );
  const batches = Array.from({ length: Math.ceil(rows.length / BATCH_ROWS) }, (_, batch) =>
    JSON.stringify(rows.slice(batch * BATCH_ROWS, (batch + 1) * BATCH_ROWS)),
  );
  return { ...list, batches };
}

parentPort?.postMessage(await toOutcome(() => read(workerData as ReadRequest)));

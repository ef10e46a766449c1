import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { GuestRow } from '#server/formats/guest-list/guest-rows.ts';
import type { ColumnChoice, GuestList } from '#server/formats/guest-list/read-guest-list.ts';
import { inThread } from '#server/platform/in-thread.ts';

const BATCH_ROWS = 2000;

interface Request {
  bytes: Uint8Array;
  choices: readonly ColumnChoice[];
}

/** Rows cross as batches of JSON, since cloning them all at once would stall the hub. */
const readInBatches = inThread(import.meta.url, async ({ bytes, choices }: Request) => {
  const { readGuestList } = await import('#server/formats/guest-list/read-guest-list.ts');
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { rows, ...list } = readGuestList(file, choices);
  const batches = Array.from({ length: Math.ceil(rows.length / BATCH_ROWS) }, (_, batch) =>
    JSON.stringify(rows.slice(batch * BATCH_ROWS, (batch + 1) * BATCH_ROWS)),
  );
  return { ...list, batches };
});

export async function readGuestListInThread(request: Request): Promise<GuestList> {
  const { batches, ...list } = await readInBatches(request);
  const rows: GuestRow[] = [];
  for (const batch of batches) {
    rows.push(...(JSON.parse(batch) as GuestRow[]));
    await letOthersRun();
  }
  return { ...list, rows };
}

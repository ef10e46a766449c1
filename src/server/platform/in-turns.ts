import { setImmediate as letOthersRun } from 'node:timers/promises';

const ITEMS_A_TURN = 2000;

/** A long loop that lets other requests in as it goes, so that an import never holds up a scan. */
export async function inTurns<T>(items: readonly T[], each: (item: T) => void): Promise<void> {
  for (const [index, item] of items.entries()) {
    each(item);
    if (index % ITEMS_A_TURN === ITEMS_A_TURN - 1) await letOthersRun();
  }
}

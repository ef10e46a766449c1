import { openHub } from '#server/features.ts';
import { addSource, sourceOf } from '#server/office/sources/sources.ts';
import { syncSource } from '#server/office/sources/sync.ts';
import { startPretix, TOKEN } from '#support/pretix.ts';
import { codeOf, LARGE, nameOf, newEvent } from './event.ts';
import { ms, seconds, timed, type Figure } from './figures.ts';

/** The stand-in shares this process, and has no rate limit and no network in the way. */
export async function sourcesBenchmark(): Promise<Figure[]> {
  using event = newEvent();
  const [hub, shop] = [await openHub({ dataFolder: event.data }), await startPretix(50)];
  try {
    for (let row = 0; row < LARGE; row += 1) shop.sell(nameOf(row).join(' '), codeOf(row));
    const id = await addSource(hub, 1, { kind: 'pretix', url: shop.url, token: TOKEN });
    const read = (added: number): Promise<number> =>
      timed(async () => {
        if ((await syncSource(hub, await sourceOf(hub.db, 1, id))).added !== added)
          throw new Error(`It did not add ${added}`);
      });
    const [first, idle] = [await read(LARGE), await read(0)];
    shop.sell('Late Comer', 'late');
    return [
      {
        work: 'A poll of pretix that finds nothing, at 100,000 tickets',
        measured: `${ms(idle)}, ${((100 * idle) / first).toFixed(2)}%`,
        baseline: `The first read: ${seconds(first)}`,
      },
      {
        work: 'One that finds a new ticket',
        measured: seconds(await read(1)),
        baseline: `The first read: ${seconds(first)}`,
      },
    ];
  } finally {
    shop.close();
    await hub.close();
  }
}

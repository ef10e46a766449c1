import type { Page } from 'playwright';
import { startZebra } from '#support/zebra.ts';
import { LARGE, nameOf, openDesk, scanTicket, SMALL } from './event.ts';
import { ms, spread, type Figure } from './figures.ts';

const WARM_UP = 5;
const SCANS = 100;

/** In the page: resolves to the next verdict, and the time of the frame after it. */
const WATCH_FOR_VERDICT = `void (window.painted = new Promise((resolve) => {
  const observer = new MutationObserver(([{ target }]) => {
    const { verdict } = target.dataset;
    if (!verdict) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve([verdict, performance.timeOrigin + performance.now()])));
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ['data-scan'] });
}))`;

async function scanToVerdict(page: Page, row: number): Promise<number> {
  await page.evaluate(WATCH_FOR_VERDICT);
  const ended = await scanTicket(page, row);
  const [verdict, painted] = await page.evaluate<[string, number]>('window.painted');
  if (verdict !== 'admitted') throw new Error(`Ticket ${row} was ${verdict}`);
  return painted - ended;
}

/** Each keystroke of some surnames, from the page to the station and back. */
function searchKeystrokes(page: Page): Promise<number[]> {
  const queries = Array.from({ length: 20 }, (_, row) => nameOf(row * 431)[1]).flatMap((name) =>
    Array.from({ length: name.length - 1 }, (_, length) => name.slice(0, length + 2)),
  );
  return page.evaluate(`(async () => {
    const times = [];
    for (const query of ${JSON.stringify(queries)}) {
      const start = performance.now();
      if (!(await foyer.call('desk.search', { query })).value.total) throw new Error('Nobody found for ' + query);
      times.push(performance.now() - start);
    }
    return times;
  })()`);
}

async function measure(tickets: number) {
  const zebra = await startZebra();
  await using desk = await openDesk(tickets, zebra.address, 203);
  let row = 0;
  async function scans(count: number): Promise<number[]> {
    const times: number[] = [];
    while (times.length < count) times.push(await scanToVerdict(desk.page, (row += 37)));
    return times;
  }
  await scans(WARM_UP);
  const online = await scans(SCANS);
  const search = await searchKeystrokes(desk.page);

  const processes = await desk.app.evaluate(({ app }) => app.getAppMetrics());
  process.kill(processes.find(({ name }) => name === 'Foyer hub')!.pid, 'SIGSTOP');
  const [firstAfterHang = Number.NaN] = await scans(1);
  const offline = await scans(SCANS);
  await zebra.switchOff();
  return {
    online: spread(online),
    offline: spread(offline),
    firstAfterHang: ms(firstAfterHang),
    search: spread(search),
  };
}

export async function scanBenchmark(): Promise<Figure[]> {
  const [small, large] = [await measure(SMALL), await measure(LARGE)];
  const figure = (work: string, key: keyof typeof large): Figure => ({
    work: `${work}, 100,000 tickets`,
    measured: large[key],
    baseline: `10,000 tickets: ${small[key]}`,
  });
  return [
    figure('Scan to verdict painted, online', 'online'),
    figure('Scan to verdict painted, offline', 'offline'),
    figure('First scan after the hub hangs', 'firstAfterHang'),
    figure('Desk search, a keystroke', 'search'),
  ];
}

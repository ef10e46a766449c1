import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { ProgrammeDocument } from '#renderer/domain/programme.generated.ts';
import { startSignIn } from '#server/core/accounts/tokens.ts';
import { openHub } from '#server/features.ts';
import { launchChromium } from '#support/chromium.ts';
import { nameOf, newEvent, signInAsAdmin, toCsv } from './event.ts';
import { spread, type Figure } from './figures.ts';
import { serveFolder, timesOfQuery } from './served.ts';

const ROOMS = 90;

/** All on one day, which is the most that a page shows at once. */
const talkRows = (talks: number): string[][] => [
  ['Date', 'Start', 'End', 'Room', 'Title', 'Speakers', 'Track', 'Description'],
  ...Array.from({ length: talks }, (_, row) => {
    const hour = String(6 + Math.floor(row / ROOMS)).padStart(2, '0');
    const [room, track] = [`Room ${row % ROOMS}`, `Track ${row % 12}`];
    const [title, speaker] = [`Notes on ${nameOf(row)[1]}`, nameOf(row * 3).join(' ')];
    const description = 'What we tried and what we learnt. '.repeat(20);
    return ['2030-03-18', `${hour}:00`, `${hour}:45`, room, title, speaker, track, description];
  }),
];

/** In the page: scrolls the tallest thing by 20 px a frame, and gives the time between frames. */
const SCROLL = `(async () => {
  const [pane] = [document.scrollingElement, ...document.querySelectorAll('main *')]
    .toSorted((a, b) => (b.scrollHeight - b.clientHeight) - (a.scrollHeight - a.clientHeight));
  const frame = () => new Promise(requestAnimationFrame);
  const times = [];
  for (let last = await frame(); times.length < 120; ) {
    pane.scrollTop += times.length < 60 ? 20 : -20;
    if (times.length === 59 && pane.scrollTop === 0) throw new Error('Nothing scrolled');
    const next = await frame();
    times.push(next - last);
    last = next;
  }
  return times;
})()`;

async function frames(page: Page, view: string): Promise<string> {
  await page.getByText(view, { exact: true }).click();
  await page
    .getByText(/^Notes on/)
    .first()
    .waitFor();
  await page.waitForLoadState('networkidle');
  return spread(await page.evaluate<number[]>(SCROLL));
}

async function measure(talks: number) {
  using event = newEvent();
  writeFileSync(join(event.data, 'talks.csv'), toCsv(talkRows(talks)));
  event.foyer('import', 'programme', join(event.data, 'talks.csv'));
  const hub = await openHub({ dataFolder: event.data });
  const { accessToken } = await startSignIn(hub, 1);
  await hub.close();
  await using served = await serveFolder(event.data);
  const query = spread(await timesOfQuery(served, accessToken, ProgrammeDocument));

  await using browser = await launchChromium();
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.goto(served.origin);
  await signInAsAdmin(page);
  await page.getByRole('navigation').first().waitFor();
  await page.goto(`${served.origin}/timetable`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return { query, list: await frames(page, 'List'), grid: await frames(page, 'Grid') };
}

export async function programmeBenchmark(): Promise<Figure[]> {
  const [small, large] = [await measure(450), await measure(1500)];
  const figure = (work: string, key: keyof typeof large): Figure => ({
    work: `Programme, 1,500 talks in 90 rooms: ${work}`,
    measured: large[key],
    baseline: `450 talks: ${small[key]}`,
  });
  return [
    figure('the whole of it from the API', 'query'),
    figure('a frame while scrolling the list', 'list'),
    figure('a frame while scrolling the grid', 'grid'),
  ];
}

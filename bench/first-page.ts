import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import { launchChromium } from '#support/chromium.ts';
import { DEMO_PASSWORD } from '#shared/demo.ts';
import type { Figure } from './figures.ts';
import { FOYER, startServer } from './served.ts';

export async function firstPageBenchmark(): Promise<Figure[]> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'foyer-bench-'));
  await using hub = await startServer(
    FOYER,
    'serve',
    '--demo',
    '--port',
    '0',
    '--data',
    folder.path,
  );
  await using browser = await launchChromium();
  return [
    ...(await scriptsSent(browser, hub.origin, 'br')),
    ...(await scriptsSent(browser, hub.origin, 'gzip')),
  ];
}

/** A browser asks for Brotli over HTTPS, and for gzip over plain HTTP. */
async function scriptsSent(
  browser: Browser,
  origin: string,
  encoding: 'br' | 'gzip',
): Promise<Figure[]> {
  // The worker fetches the other pages for use offline, but only after this one has been drawn.
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
    extraHTTPHeaders: { 'accept-encoding': encoding },
  });
  const scripts: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() !== 'script') return;
    const size = response
      .request()
      .sizes()
      .then(({ responseBodySize }) => responseBodySize);
    scripts.push(size);
  });
  async function figure(work: string): Promise<Figure> {
    await page.waitForLoadState('networkidle');
    const bytes = (await Promise.all(scripts)).reduce((sum, size) => sum + size);
    return {
      work,
      measured: `${Math.round(bytes / 1000)} kB in ${encoding === 'br' ? 'Brotli' : 'gzip'}`,
      baseline: 'none',
    };
  }

  await page.goto(origin);
  await page.getByRole('textbox', { name: 'Email' }).fill('attendee@example.com');
  const signIn = await figure('JavaScript for the first page on a phone: sign-in');
  await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Programme' }).first().waitFor();
  return [signIn, await figure("That and an attendee's home page")];
}

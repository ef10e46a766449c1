import type { Page } from 'playwright';
import { expect, test, vi } from 'vitest';
import { APP_ROUTES } from '#renderer/app/route-rules.ts';
import type { Route } from '#renderer/domain/route.ts';
import { openHub } from '#server/features.ts';
import { DEMO_PASSWORD } from '#shared/demo.ts';
import { en, it as italian } from '#shared/generated/texts.ts';
import { dayOf } from '#shared/time.ts';
import { serving } from '#support/cli.ts';
import { scratchFolder } from '#support/folders.ts';
import { findingsOn, openBrowser, signIn } from '#support/screens.ts';

/** What to put for a parameter, where the demo's first row will not do. */
const VALUES: Record<string, string> = {
  day: dayOf(Date.now(), 'Europe/Rome'),
  id_news: 'all',
};

/** Puts the demo's speaker back into onboarding, and finds the addresses that need a certain row. */
async function prepare(dataFolder: string): Promise<Record<string, string>> {
  const hub = await openHub({ dataFolder });
  const { db } = hub;
  const speaker = db.selectFrom('accounts').select('id').where('email', '=', 'speaker@example.com');
  const newcomer = { onboardedAt: null, lastStep: 'policy' as const };
  await db.updateTable('participations').set(newcomer).where('accountId', '=', speaker).execute();
  const [person] = await speaker.execute();
  const [page] = await db.selectFrom('pages').select('id').where('kind', '=', 'people').execute();
  const [push] = await db
    .selectFrom('announcements')
    .select('id')
    .where('kind', '=', 'push')
    .execute();
  await hub.close();
  return {
    '/live/:status': '/live/now',
    '/people/:id_page': `/people/${page!.id}`,
    '/people/user/:id_user': `/people/user/${person!.id}`,
    '/push/notifications/:status': '/push/notifications/unread',
    '/push/notifications/manage/edit/:id': `/push/notifications/manage/edit/${push!.id}`,
    '/setup/:step': '/setup/guests',
  };
}

const addressOf = ({ path }: Route) =>
  path.replaceAll(/\/:\w+\?/g, '').replaceAll(/:(\w+)/g, (_, name) => VALUES[name] ?? '1');

function visitorOf({ path, access, permission }: Route) {
  if (access === 'signed-out' || access === 'anyone') return 'stranger';
  if (permission || path.includes('/admin/')) return 'admin';
  if (path.startsWith('/jobs/manager')) return 'company';
  if (path.startsWith('/onboarding')) return 'speaker';
  return path === '/my-stand' ? 'exhibitor' : 'attendee';
}

/** With no link's token, and for someone who does take part. Their own tests show these pages. */
const LEADS_TO: Record<string, string> = { '/claim': '/auth', '/no-participant': '/' };

// This one has no view, as its row says.
const PAGES = APP_ROUTES.filter(({ redirect, path }) => !redirect && path !== '/tredo');

const SETTLED = `document.querySelector('h1') !== null &&
  !document.querySelector('.mantine-Loader-root, .mantine-Skeleton-root')`;

const settles = (page: Page) =>
  vi.waitUntil(() => page.evaluate(SETTLED), { timeout: 20_000 }).catch(() => false);

async function visit(page: Page, address: string) {
  const before = await page.locator('h1').first().elementHandle();
  // Through a page with no view, so that nothing of the last page is taken for this one.
  const go = (to: string) =>
    page.evaluate(
      `history.pushState(null, '', '${to}'); dispatchEvent(new PopStateEvent('popstate'))`,
    );
  await go('/tredo');
  await before?.waitForElementState('hidden');
  await go(address);
  await expect.soft(settles(page), `${address} is still loading`).resolves.toBe(true);
}

test.each([
  { language: 'English', texts: en, width: 1440, colorScheme: 'light' as const },
  { language: 'Italiano', texts: italian, width: 390, colorScheme: 'dark' as const },
])(
  'every route is a sound page in $language, $width px wide and $colorScheme',
  { timeout: 400_000 },
  async ({ language, texts, width, colorScheme }) => {
    const data = scratchFolder();
    const hub = await serving(['--demo', '--data', data]);
    const addresses = await prepare(data);
    const broken = [
      texts.app.failed,
      texts.app.moduleOff,
      texts.error.unexpected,
      texts.error.access_denied,
    ];
    for (const [visitor, routes] of Map.groupBy(PAGES, visitorOf)) {
      const page = await openBrowser(`${hub.match}/auth/login`);
      if (visitor !== 'stranger') {
        await signIn(page, `${visitor}@example.com`, DEMO_PASSWORD);
        await page.waitForURL(({ pathname }) => pathname !== '/auth/login');
        await settles(page);
      }
      await page.getByRole('button', { name: /^(Language|Lingua)$/ }).click();
      await page.getByRole('menuitem', { name: language }).click();
      await page.setViewportSize({ width, height: width < 500 ? 844 : 900 });
      await page.emulateMedia({ colorScheme });

      for (const route of routes) {
        const address = addresses[route.path] ?? addressOf(route);
        await visit(page, address);
        const name = `routes/${width}${route.path.replaceAll(/\W+/g, '-')}`;
        expect.soft(await findingsOn(page, name), `${address}`).toEqual([]);
        const text = await page.locator('body').innerText();
        expect
          .soft(
            broken.filter((words) => text.includes(words)),
            `${address}`,
          )
          .toEqual([]);
        // A path with no page leads home.
        const [, first] = (LEADS_TO[address] ?? address).split('/');
        expect.soft(new URL(page.url()).pathname.split('/')[1], `${address}`).toBe(first);
      }
      await page.close();
    }
  },
);

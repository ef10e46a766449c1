import { expect, test } from 'vitest';
import { DAY, dayOf } from '#shared/time.ts';
import { pageViewsPath } from '#shared/tracking.ts';
import { startHub } from '#support/hub.ts';
import { configure } from '#support/sites.ts';

test('views are counted by day and pattern, for a site that asks, and outlast a restart', async () => {
  const event = await startHub();
  const { token } = await event.member('admin');
  await event.addSite('Second', 'second.example.com');
  // A connection that was kept open would be cut by the restart.
  const headers = { connection: 'close' };
  const view = async (body: string, site: number | string = 1) =>
    (await fetch(event.origin + pageViewsPath(site), { method: 'POST', headers, body })).status;
  const script = async (id: string) =>
    (await fetch(`${event.origin}/external/ibriditics.js?id=${id}`, { headers })).text();
  const counts = (days = 30) =>
    event.ask(`{ pageViews(editionId: 1, days: ${days}) { day route views } }`, {}, token);

  await view('/user');
  expect(await script('1')).not.toContain('sendBeacon');

  await configure(event.hub.db, 'sites', 1, { firstPartyAnalytics: true });
  await configure(event.hub.db, 'sites', 2, { serverSideTracking: true });
  expect(await script('1')).toContain(pageViewsPath(1));
  expect(await script("1');x('")).not.toContain('sendBeacon');
  const today = dayOf(event.clock(), 'Europe/Rome');
  await view('/page/:id_page');
  await event.backUp();
  await Promise.all([view('/page/:id_page'), view('/page/:id_page'), view('/user', 2)]);
  event.advanceClock(-2 * DAY);
  await view('/user');
  event.advanceClock(2 * DAY);
  expect([await view('/user/42'), await view('x'.repeat(999)), await view('/', '1e99')]).toEqual([
    400, 413, 204,
  ]);

  const todays = { day: today, route: '/page/:id_page', views: 3 };
  expect((await counts()).data.pageViews).toMatchObject([{ route: '/user', views: 1 }, todays]);
  expect((await counts(1)).data.pageViews).toEqual([todays]);
  expect((await counts(0)).error).toBe('error.days_out_of_range');
});

// A view is a site, a day and a route's pattern. Nothing about who saw it is read or kept.
import { contextOf } from '#server/core/sites/access.ts';
import { readSiteSettings } from '#server/core/sites/settings.ts';
import { hubCache } from '#server/platform/caches.ts';
import type { PagesTables } from '#server/platform/database/tables/pages.ts';
import type { Hub } from '#server/platform/hub.ts';
import { APP_PATHS } from '#shared/generated/paths.ts';
import { Refusal } from '#shared/refusal.ts';
import { DAY, dayOf } from '#shared/time.ts';

export type PageViews = PagesTables['pageViews'];

const MAX_DAYS = 366;
const MAX_ID = 2 ** 31 - 1;
const PATTERNS = new Set(APP_PATHS);

/** Counted in memory, so that a hall full of phones does not compete with the desks for the disk. */
const unsaved = hubCache(() => new Map<string, PageViews>());

/** The site with this id, if it wants its views counted. */
export async function countingSite(
  { db }: Hub,
  id: number,
): Promise<{ id: number; timezone: string } | undefined> {
  if (!Number.isInteger(id) || id < 1 || id > MAX_ID) return undefined;
  const site = await db.selectFrom('sites').selectAll().where('id', '=', id).executeTakeFirst();
  const settings = site && readSiteSettings(site.settings);
  return settings?.firstPartyAnalytics || settings?.serverSideTracking ? site : undefined;
}

export async function countView(hub: Hub, siteId: number, route: unknown): Promise<void> {
  if (typeof route !== 'string' || !PATTERNS.has(route)) throw new Refusal('error.invalid_request');
  const site = await countingSite(hub, siteId);
  if (!site) return;
  const day = dayOf(hub.clock(), site.timezone);
  const counts = unsaved(hub);
  const key = `${siteId} ${day} ${route}`;
  counts.set(key, { siteId, day, route, views: (counts.get(key)?.views ?? 0) + 1 });
}

/** If this fails, or the hub dies before it, the views since the last call are lost. */
export async function saveViews(hub: Hub): Promise<void> {
  const counts = unsaved(hub);
  if (counts.size === 0) return;
  // In one order, so that two copies of the hub cannot lock each other out.
  const rows = [...counts].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  counts.clear();
  await hub.db
    .insertInto('pageViews')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['siteId', 'day', 'route']).doUpdateSet((eb) => ({
        views: eb('pageViews.views', '+', eb.ref('excluded.views')),
      })),
    )
    .execute();
}

/** The views of the edition's site in the last `days`, today included. */
export async function listViews(hub: Hub, editionId: number, days: number): Promise<PageViews[]> {
  if (days < 1 || days > MAX_DAYS) throw new Refusal('error.days_out_of_range', { max: MAX_DAYS });
  const { siteId, timezone } = await contextOf(hub.db, editionId);
  await saveViews(hub);
  return hub.db
    .selectFrom('pageViews')
    .selectAll()
    .where('siteId', '=', siteId)
    .where('day', '>', dayOf(hub.clock() - days * DAY, timezone))
    .orderBy('day')
    .orderBy('views', 'desc')
    .execute();
}

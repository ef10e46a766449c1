// What attendees see.
import { z } from 'zod';
import { unreadTags } from '#server/app/notifications/inbox.ts';
import { inboxTopic } from '#server/app/notifications/tell.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { feedOf, type Feed } from '#server/platform/pubsub-feed.ts';
import { rolesIn, type AccountViewer } from '#server/platform/viewer.ts';
import { NEWS_LIMITS } from '#shared/news.ts';
import { pageOf, type Page } from '#shared/paging.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import type { Role } from '#shared/roles.ts';
import { DEFAULT_LOCALE, localeFor, type Locale } from '#shared/texts/index.ts';
import { areasOf, withAreas, type Area } from './areas.ts';
import { hasReaders, newsTopic, type Announcement, type Headline } from './sending.ts';

export type NewsItem = Announcement & { areas: Area[]; readBy: number | null };

export interface Unread {
  newsIds: number[];
  noticeTags: string[];
}

interface Asking {
  editionId: number;
  /** The language of the screen. */
  locale?: string | null;
}

interface Reader {
  accountId: number;
  editionId: number;
  roles: Role[];
  /** Undefined takes any language. */
  locale?: Locale;
}

const readerOf = (viewer: AccountViewer, { editionId, locale }: Asking): Reader => ({
  accountId: viewer.accountId,
  editionId,
  roles: rolesIn(viewer, editionId),
  locale: locale ? (localeFor(locale) ?? DEFAULT_LOCALE) : undefined,
});

function newsFor(db: Db, { accountId, editionId, roles, locale }: Reader, areaId?: number | null) {
  let query = db
    .selectFrom('announcements')
    .leftJoin('newsReads as seen', (join) =>
      join.onRef('seen.announcementId', '=', 'announcements.id').on('accountId', '=', accountId),
    )
    .where('editionId', '=', editionId)
    .where('kind', '=', 'news')
    .where('status', '=', 'published')
    .where((eb) => eb('audience', 'is', null).or('audience', 'in', roles));
  if (locale) query = query.where((eb) => eb('language', 'is', null).or('language', '=', locale));
  if (typeof areaId !== 'number') return query;
  const inArea = db.selectFrom('announcementAreas').select('announcementId');
  return query.where('announcements.id', 'in', inArea.where('areaId', '=', areaId));
}

const cursorSchema = z.string().regex(/^\d{1,15}-\d{1,9}$/);

export async function readFeed(
  { db }: Hub,
  viewer: AccountViewer,
  { areaId, after, ...asking }: Asking & { areaId?: number | null; after?: string | null },
): Promise<Page<NewsItem>> {
  let query = newsFor(db, readerOf(viewer, asking), areaId);
  if (after) {
    const [sentAt = 0, id = 0] = parseOrRefuse(cursorSchema, after).split('-').map(Number);
    query = query.where((eb) => eb(eb.refTuple('sentAt', 'id'), '<', eb.tuple(sentAt, id)));
  }
  const rows = await query
    .selectAll('announcements')
    .select('accountId as readBy')
    .orderBy('sentAt', 'desc')
    .orderBy('id', 'desc')
    .limit(NEWS_LIMITS.page + 1)
    .execute();
  const { items, next } = pageOf(rows, NEWS_LIMITS.page, ({ sentAt, id }) => `${sentAt}-${id}`);
  return { items: await withAreas(db, items), next };
}

/** A link that was passed on opens in any language, though only for the item's audience. */
export async function readItem(
  { db }: Hub,
  viewer: AccountViewer,
  { editionId, id }: { editionId: number; id: number },
): Promise<NewsItem> {
  const rows = await newsFor(db, readerOf(viewer, { editionId }))
    .selectAll('announcements')
    .select('accountId as readBy')
    .where('id', '=', id)
    .execute();
  const [item] = await withAreas(db, rows);
  if (!item) throw new Refusal('error.announcement_gone');
  return item;
}

export async function listFeeds(
  { db }: Hub,
  viewer: AccountViewer,
  asking: Asking,
): Promise<(Area & { unread: number })[]> {
  const counts = await newsFor(db, readerOf(viewer, asking))
    .innerJoin('announcementAreas as placed', 'placed.announcementId', 'announcements.id')
    .select(({ fn }) => ['areaId', fn.countAll<number>().as('unread')])
    .where('accountId', 'is', null)
    .groupBy('areaId')
    .execute();
  const unread = new Map(counts.map((row) => [row.areaId, row.unread]));
  const areas = await areasOf(db, asking.editionId);
  return areas.map((area) => ({ ...area, unread: unread.get(area.id) ?? 0 }));
}

/** Named, not counted, so that an app can add what it hears without counting anything twice. */
export async function listUnread(
  { db }: Hub,
  viewer: AccountViewer,
  asking: Asking,
): Promise<Unread> {
  const reader = readerOf(viewer, asking);
  const context = await contextOf(db, reader.editionId);
  const unread = newsFor(db, reader).select('id').where('accountId', 'is', null);
  const newest = unread.orderBy('id', 'desc').limit(NEWS_LIMITS.unreadListed);
  return {
    newsIds: hasReaders(context, 'news') ? (await newest.execute()).map(({ id }) => id) : [],
    noticeTags: hasReaders(context, 'push')
      ? await unreadTags(db, reader.editionId, reader.accountId)
      : [],
  };
}

/** One item, one area or everything. */
export async function markNewsRead(
  { db, pubsub }: Hub,
  viewer: AccountViewer,
  { id, areaId, ...asking }: Asking & { id?: number | null; areaId?: number | null },
): Promise<void> {
  const reader = readerOf(viewer, asking);
  const unread = newsFor(db, reader, areaId)
    .select((eb) => [eb.lit(reader.accountId).as('accountId'), 'id'])
    .where('accountId', 'is', null)
    .$if(typeof id === 'number', (query) => query.where('id', '=', id ?? 0));
  await db
    .insertInto('newsReads')
    .columns(['accountId', 'announcementId'])
    .expression(unread)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  pubsub.publish(inboxTopic(reader.editionId, reader.accountId));
}

export async function watchNews(
  hub: Hub,
  viewer: AccountViewer,
  asking: Asking,
): Promise<Feed<Headline>> {
  const { editionId, roles, locale } = readerOf(viewer, asking);
  // Corrections to a push come this way too.
  return feedOf<Headline>(
    hub.pubsub,
    newsTopic(editionId),
    ({ language, audience }) =>
      (!language || !locale || language === locale) && (!audience || roles.includes(audience)),
  );
}

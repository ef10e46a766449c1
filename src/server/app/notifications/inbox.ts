import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { feedOf, type Feed } from '#server/platform/pubsub-feed.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { NEWS_LIMITS, type InboxStatus } from '#shared/news.ts';
import { pageOf, idBefore, type Page } from '#shared/paging.ts';
import type { Category } from '#shared/profile.ts';
import { inboxTopic, type Arrival } from './tell.ts';

export interface InboxItem {
  id: number;
  category: Category;
  title: string;
  body: string;
  path: string;
  link: string | null;
  imageId: string | null;
  iconId: string | null;
  createdAt: number;
  readAt: number | null;
}

const inboxOf = (db: Db, editionId: number, accountId: number) =>
  db
    .selectFrom('notices')
    .where('accountId', '=', accountId)
    .where('notices.editionId', '=', editionId)
    .where('inInbox', '=', 1)
    .orderBy('notices.id', 'desc');

export async function readInbox(
  { db }: Hub,
  viewer: AccountViewer,
  {
    editionId,
    status,
    after,
  }: { editionId: number; status?: InboxStatus | null; after?: string | null },
): Promise<Page<InboxItem>> {
  const { accountId } = viewer;
  const rows = await inboxOf(db, editionId, accountId)
    .leftJoin('announcements as sent', 'sent.id', 'notices.announcementId')
    .select(['notices.id', 'category', 'path', 'notices.createdAt', 'readAt'])
    .select(['link', 'imageId', 'iconId'])
    // A correction shows, though it is not sent again.
    .select(({ fn }) => [
      fn.coalesce('sent.title', 'notices.title').as('title'),
      fn.coalesce('sent.message', 'notices.body').as('body'),
    ])
    .$if(status === 'unread', (query) => query.where('readAt', 'is', null))
    .$if(status === 'read', (query) => query.where('readAt', 'is not', null))
    .where('notices.id', '<', idBefore(after))
    .limit(NEWS_LIMITS.page + 1)
    .execute();
  return pageOf(rows, NEWS_LIMITS.page, ({ id }) => `${id}`);
}

export async function unreadTags(db: Db, editionId: number, accountId: number): Promise<string[]> {
  const unread = inboxOf(db, editionId, accountId).select('tag').where('readAt', 'is', null);
  return (await unread.limit(NEWS_LIMITS.unreadListed).execute()).map(({ tag }) => tag);
}

/** With no id, the whole inbox. */
export async function markNoticesRead(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, id }: { editionId: number; id?: number | null },
): Promise<void> {
  const { accountId } = viewer;
  await hub.db
    .updateTable('notices')
    .set({ readAt: hub.clock() })
    .where('accountId', '=', accountId)
    .where('editionId', '=', editionId)
    .where('inInbox', '=', 1)
    .where('readAt', 'is', null)
    .$if(typeof id === 'number', (query) => query.where('id', '=', id ?? 0))
    .execute();
  hub.pubsub.publish(inboxTopic(editionId, accountId));
}

/** It has no module of its own: a reminder or a message alerts whether or not there is an inbox. */
export const watchInbox = (hub: Hub, viewer: AccountViewer, editionId: number): Feed<Arrival> =>
  feedOf(hub.pubsub, inboxTopic(editionId, viewer.accountId));

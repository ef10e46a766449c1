import { pictureUrl } from '#server/app/notifications/tell.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import {
  editionFeed,
  editionField,
  type Mutations,
  type Queries,
  type Subscriptions,
} from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { summaryOf } from '#shared/push.ts';
import { toIso } from '#shared/time.ts';
import { AreaType } from './admin-resolvers.ts';
import type { Area } from './areas.ts';
import { listFeeds, listUnread, markNewsRead, readFeed, readItem, watchNews } from './feed.ts';
import type { NewsItem, Unread } from './feed.ts';
import type { Headline } from './sending.ts';

const optional = { nullable: true } as const;
const maybe = { required: false } as const;
const language = { ...maybe, description: 'Leaves out what was written for another language.' };

const Item = builder.objectRef<NewsItem>('NewsItem').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    message: t.exposeString('message', { description: 'Markdown.' }),
    summary: t.string({ resolve: ({ message }) => summaryOf(message) }),
    link: t.exposeString('link', optional),
    image: t.string({ ...optional, resolve: (item, _, { hub }) => pictureUrl(hub, item.imageId) }),
    icon: t.string({ ...optional, resolve: (item, _, { hub }) => pictureUrl(hub, item.iconId) }),
    areas: t.expose('areas', { type: [AreaType] }),
    sentAt: t.field({ type: 'Instant', resolve: (item) => toIso(item.sentAt ?? item.createdAt) }),
    isRead: t.boolean({ resolve: ({ readBy }) => readBy !== null }),
  }),
});

const Page = pageType(Item);

const FeedType = builder.objectRef<Area & { unread: number }>('NewsFeed').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    unread: t.exposeInt('unread'),
  }),
});

const UnreadType = builder.objectRef<Unread>('UnreadNotifications').implement({
  description: 'The newest hundred of each. Empty where the module is off.',
  fields: (t) => ({
    newsIds: t.exposeIntList('newsIds'),
    noticeTags: t.exposeStringList('noticeTags'),
  }),
});

const HeadlineType = builder.objectRef<Headline>('NewsHeadline').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    summary: t.exposeString('summary'),
  }),
});

export const queries: Queries = (t) => ({
  news: editionField(t, {
    type: Page,
    description: 'Newest first. With no area, every area.',
    role: 'member',
    modules: ['NEWS'],
    args: {
      locale: t.arg.string(language),
      areaId: t.arg.int(maybe),
      after: t.arg.string(maybe),
    },
    resolve: (args, { hub, viewer }) => readFeed(hub, viewer, args),
  }),

  newsItem: editionField(t, {
    type: Item,
    role: 'member',
    modules: ['NEWS'],
    args: { id: t.arg.int() },
    resolve: (args, { hub, viewer }) => readItem(hub, viewer, args),
  }),

  newsFeeds: editionField(t, {
    type: [FeedType],
    description: 'One for each area.',
    role: 'member',
    modules: ['NEWS'],
    args: { locale: t.arg.string(language) },
    resolve: (args, { hub, viewer }) => listFeeds(hub, viewer, args),
  }),

  unreadNotifications: editionField(t, {
    type: UnreadType,
    role: 'member',
    modules: [],
    args: { locale: t.arg.string(language) },
    resolve: (args, { hub, viewer }) => listUnread(hub, viewer, args),
  }),
});

export const mutations: Mutations = (t) => ({
  markNewsRead: editionField(t, {
    description: 'One item, one area or, with neither, everything.',
    role: 'member',
    modules: ['NEWS'],
    args: {
      locale: t.arg.string(language),
      id: t.arg.int(maybe),
      areaId: t.arg.int(maybe),
    },
    resolve: (args, { hub, viewer }) => markNewsRead(hub, viewer, args),
  }),
});

export const subscriptions: Subscriptions = (t) => ({
  newsPublished: editionFeed(t, {
    type: HeadlineType,
    ...optional,
    description: 'Null at the start, and when something was corrected or deleted.',
    role: 'member',
    modules: ['NEWS', 'PUSH'],
    args: { locale: t.arg.string(language) },
    subscribe: (args, { hub, viewer }) => watchNews(hub, viewer, args),
    resolve: (headline) => headline,
  }),
});

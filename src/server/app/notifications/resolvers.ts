import { builder } from '#server/platform/graphql/builder.ts';
import {
  editionFeed,
  editionField,
  type Mutations,
  type Queries,
  type Subscriptions,
} from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { INBOX_STATUSES } from '#shared/news.ts';
import { CATEGORIES } from '#shared/profile.ts';
import { toIso } from '#shared/time.ts';
import { addDevice, removeDevice, renewDevice, type SitePush } from './devices.ts';
import { markNoticesRead, readInbox, watchInbox, type InboxItem } from './inbox.ts';
import { pictureUrl, type Arrival } from './tell.ts';
import { pushKeys } from './web-push.ts';

const optional = { nullable: true } as const;
const maybe = { required: false } as const;
const authScopes = { account: true };

const Status = wordsType('InboxStatus', INBOX_STATUSES);
const Category = wordsType('InboxCategory', CATEGORIES);

const Item = builder.objectRef<InboxItem>('InboxItem').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    category: t.expose('category', { type: Category }),
    title: t.exposeString('title'),
    body: t.exposeString('body'),
    path: t.exposeString('path'),
    link: t.exposeString('link', optional),
    image: t.string({ ...optional, resolve: (item, _, { hub }) => pictureUrl(hub, item.imageId) }),
    icon: t.string({ ...optional, resolve: (item, _, { hub }) => pictureUrl(hub, item.iconId) }),
    createdAt: t.field({ type: 'Instant', resolve: ({ createdAt }) => toIso(createdAt) }),
    isRead: t.boolean({ resolve: ({ readAt }) => readAt !== null }),
  }),
});

const Page = pageType(Item);

const ArrivalType = builder.objectRef<Arrival>('NoticeArrival').implement({
  fields: (t) => ({
    id: t.exposeString('id', { ...optional, description: 'The same as in its Web Push.' }),
    noticeTag: t.exposeString('noticeTag'),
    inInbox: t.exposeBoolean('inInbox', { description: 'False for news, which has its feeds.' }),
    alerts: t.exposeBoolean('alerts', { description: 'Its reader wants pushes of this kind.' }),
    title: t.exposeString('title'),
    body: t.exposeString('body'),
    base: t.exposeString('base'),
    path: t.exposeString('path'),
    link: t.exposeString('link', optional),
    image: t.exposeString('image', optional),
    icon: t.exposeString('icon', optional),
    badge: t.exposeString('badge', optional),
  }),
});

const SitePushType = builder.objectRef<SitePush>('SitePush').implement({
  fields: (t) => ({
    IdSubscription: t.exposeString('IdSubscription'),
    UserAgent: t.exposeString('UserAgent'),
    CreatedAt: t.expose('CreatedAt', { type: 'Instant' }),
    AllowDevice: t.exposeBoolean('AllowDevice'),
  }),
});

const SitePushInput = builder.inputType('SitePushInput', {
  fields: (t) => ({
    IdSite: t.int(),
    IdSubscription: t.string({ description: 'The browser’s PushSubscription, as JSON.' }),
    UserAgent: t.string(),
    AllowDevice: t.boolean({ ...maybe, description: 'By default, true.' }),
  }),
});

export const queries: Queries = (t) => ({
  inbox: editionField(t, {
    type: Page,
    description: 'Newest first.',
    role: 'member',
    modules: ['PUSH'],
    args: {
      status: t.arg({ type: Status, ...maybe }),
      after: t.arg.string(maybe),
    },
    resolve: (args, { hub, viewer }) => readInbox(hub, viewer, args),
  }),

  pushKey: t.string({
    description: 'The VAPID public key with which a browser subscribes.',
    authScopes,
    resolve: async (_root, _args, { hub }) => (await pushKeys(hub)).publicKey,
  }),
});

export const mutations: Mutations = (t) => ({
  markInboxRead: editionField(t, {
    description: 'With no id, everything.',
    role: 'member',
    modules: ['PUSH'],
    args: { id: t.arg.int(maybe) },
    resolve: (args, { hub, viewer }) => markNoticesRead(hub, viewer, args),
  }),

  addSitePush: t.field({
    type: SitePushType,
    description: 'Registers this device, or updates it, until the sign-in ends.',
    authScopes,
    args: { input: t.arg({ type: SitePushInput }) },
    resolve: (_root, { input }, { hub, viewer }) => addDevice(hub, viewer, input),
  }),

  renewPushDevice: t.boolean({
    description:
      'For a subscription that the browser has replaced. False if no device had the old one.',
    authScopes: { anyone: true },
    repeats: true,
    args: { before: t.arg.string(), after: t.arg.string() },
    resolve: (_root, { before, after }, { hub }) => renewDevice(hub, before, after),
  }),

  removePushDevice: t.boolean({
    description: 'False if the account had no such device.',
    authScopes,
    args: { SubscriptionId: t.arg.string() },
    resolve: (_root, args, { hub, viewer }) => removeDevice(hub, viewer, args.SubscriptionId),
  }),
});

export const subscriptions: Subscriptions = (t) => ({
  noticeArrived: editionFeed(t, {
    type: ArrivalType,
    ...optional,
    description: 'Null at the start, and whenever what is unread may have changed.',
    role: 'member',
    subscribe: ({ editionId }, { hub, viewer }) => watchInbox(hub, viewer, editionId),
    resolve: (arrival) => arrival,
  }),
});

import { pictureUrl } from '#server/app/notifications/tell.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { wordEnum } from '#server/platform/graphql/word-enum.ts';
import { KINDS, STATUSES, TYPOLOGIES } from '#shared/news.ts';
import { toIso } from '#shared/time.ts';
import { deleteArea, listAreas, saveArea, type Area } from './areas.ts';
import { deleteAnnouncement, saveAnnouncement, sendAnnouncement } from './edit.ts';
import { listAnnouncements, reachOf, showAnnouncement } from './list.ts';
import type { AnnouncementPage, ListedAnnouncement } from './list.ts';

const optional = { nullable: true } as const;
const maybe = { required: false } as const;
const authScopes = { account: true };
const done = (): boolean => true;

const Kind = wordEnum('AnnouncementKind', KINDS);
const Status = wordEnum('AnnouncementStatus', STATUSES);
const Typology = wordEnum('AnnouncementTypology', TYPOLOGIES);

export const AreaType = builder.objectRef<Area>('NewsArea').implement({
  fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }),
});

const Picture = builder.objectRef<string>('AnnouncementPicture').implement({
  fields: (t) => ({
    id: t.id({ resolve: (id) => id }),
    url: t.string({ resolve: (id, _args, { hub }) => pictureUrl(hub, id) ?? '' }),
  }),
});

const Announcement = builder.objectRef<ListedAnnouncement>('Announcement').implement({
  fields(t) {
    const time = (column: 'scheduledAt' | 'sentAt') =>
      t.field({
        type: 'Instant',
        ...optional,
        resolve: ({ [column]: at }) => (at === null ? null : toIso(at)),
      });
    return {
      id: t.exposeInt('id'),
      kind: t.expose('kind', { type: Kind }),
      status: t.expose('status', { type: Status }),
      title: t.exposeString('title'),
      message: t.exposeString('message'),
      language: t.exposeString('language', optional),
      audience: t.expose('audience', { type: 'Role', ...optional }),
      typology: t.field({
        type: Typology,
        resolve: ({ link }) => (link ? 'external' : 'standard'),
      }),
      link: t.exposeString('link', optional),
      image: t.expose('imageId', { type: Picture, ...optional }),
      icon: t.expose('iconId', { type: Picture, ...optional }),
      badge: t.expose('badgeId', { type: Picture, ...optional }),
      areas: t.expose('areas', { type: [AreaType] }),
      createdAt: t.field({ type: 'Instant', resolve: ({ createdAt }) => toIso(createdAt) }),
      scheduledAt: time('scheduledAt'),
      sentAt: time('sentAt'),
      recipients: t.exposeInt('recipients', { description: 'The people it has gone to so far.' }),
      reads: t.exposeInt('reads'),
    };
  },
});

const Page = builder.objectRef<AnnouncementPage>('AnnouncementPage').implement({
  fields: (t) => ({
    items: t.expose('items', { type: [Announcement] }),
    next: t.exposeInt('next', { ...optional, description: 'The `after` of the next page.' }),
  }),
});

const Input = builder.inputType('AnnouncementInput', {
  fields: (t) => ({
    kind: t.field({ type: Kind }),
    status: t.field({ type: Status, description: '`published` sends it now, unless it has gone.' }),
    title: t.string(),
    message: t.string(),
    language: t.string({ ...maybe, description: 'en-US or it. By default, all languages.' }),
    audience: t.field({ type: 'Role', ...maybe, description: 'By default, everyone.' }),
    typology: t.field({ type: Typology, ...maybe }),
    link: t.string(maybe),
    imageId: t.id(maybe),
    iconId: t.id(maybe),
    badgeId: t.id(maybe),
    areaIds: t.intList({ ...maybe, description: 'For news only.' }),
    scheduledAt: t.field({ type: 'Instant', ...maybe }),
  }),
});

/** A time with no offset would be read on the server's clock, so it is none. */
const instantOf = (iso?: string | null): number | null =>
  iso && /(Z|[+-]\d\d:\d\d)$/.test(iso) ? Date.parse(iso) : null;

builder.queryFields((t) => ({
  announcements: t.field({
    type: Page,
    description: 'Newest first.',
    authScopes,
    args: {
      editionId: t.arg.int(),
      kind: t.arg({ type: Kind }),
      status: t.arg({ type: Status, ...maybe }),
      language: t.arg.string(maybe),
      areaId: t.arg.int(maybe),
      query: t.arg.string(maybe),
      after: t.arg.int(maybe),
    },
    resolve: (_root, args, { hub, viewer }) => listAnnouncements(hub, viewer, args),
  }),

  announcement: t.field({
    type: Announcement,
    authScopes,
    args: { editionId: t.arg.int(), id: t.arg.int() },
    resolve: (_root, args, { hub, viewer }) => showAnnouncement(hub, viewer, args),
  }),

  announcementReach: t.int({
    description: 'How many people it would go to.',
    authScopes,
    args: {
      editionId: t.arg.int(),
      language: t.arg.string(maybe),
      audience: t.arg({ type: 'Role', ...maybe }),
    },
    resolve: (_root, args, { hub, viewer }) => reachOf(hub, viewer, args),
  }),

  newsAreas: t.field({
    type: [AreaType],
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => listAreas(hub, viewer, editionId),
  }),
}));

builder.mutationFields((t) => {
  const named = { editionId: t.arg.int(), id: t.arg.int() };
  return {
    saveAnnouncement: t.int({
      description: 'Creates a news item or a push, or replaces the one with this id.',
      authScopes,
      args: {
        ...named,
        id: t.arg.int(maybe),
        input: t.arg({ type: Input }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, { input, ...which }, { hub, viewer }) =>
        saveAnnouncement(hub, viewer, which, {
          ...input,
          scheduledAt: instantOf(input.scheduledAt),
        }),
    }),

    sendAnnouncement: t.boolean({
      description: 'Sends it now, unless it has gone.',
      authScopes,
      args: named,
      resolve: (_root, args, { hub, viewer }) => sendAnnouncement(hub, viewer, args).then(done),
    }),

    deleteAnnouncement: t.boolean({
      authScopes,
      args: named,
      resolve: (_root, args, { hub, viewer }) => deleteAnnouncement(hub, viewer, args).then(done),
    }),

    saveNewsArea: t.int({
      authScopes,
      args: { ...named, id: t.arg.int(maybe), name: t.arg.string() },
      resolve: (_root, args, { hub, viewer }) => saveArea(hub, viewer, args),
    }),

    deleteNewsArea: t.boolean({
      description: 'Its news stays.',
      authScopes,
      args: named,
      resolve: (_root, args, { hub, viewer }) => deleteArea(hub, viewer, args).then(done),
    }),
  };
});

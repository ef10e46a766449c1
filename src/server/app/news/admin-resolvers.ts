import { pictureUrl } from '#server/app/notifications/tell.ts';
import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { RoleType, wordsType } from '#server/platform/graphql/words.ts';
import { KINDS, STATUSES, TYPOLOGIES } from '#shared/news.ts';
import { toIso } from '#shared/time.ts';
import { deleteArea, listAreas, saveArea, type Area } from './areas.ts';
import { deleteAnnouncement, saveAnnouncement, sendAnnouncement } from './edit.ts';
import { listAnnouncements, reachOf, showAnnouncement } from './list.ts';
import type { ListedAnnouncement } from './list.ts';

const optional = { nullable: true } as const;
const maybe = { required: false } as const;

const Kind = wordsType('AnnouncementKind', KINDS);
const Status = wordsType('AnnouncementStatus', STATUSES);
const Typology = wordsType('AnnouncementTypology', TYPOLOGIES);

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
      audience: t.expose('audience', { type: RoleType, ...optional }),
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

const Page = pageType(Announcement);

const Input = builder.inputType('AnnouncementInput', {
  fields: (t) => ({
    kind: t.field({ type: Kind }),
    status: t.field({ type: Status, description: '`published` sends it now, unless it has gone.' }),
    title: t.string(),
    message: t.string(),
    language: t.string({ ...maybe, description: 'en-US or it. By default, all languages.' }),
    audience: t.field({ type: RoleType, ...maybe, description: 'By default, everyone.' }),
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

export const queries: Queries = (t) => ({
  announcements: editionField(t, {
    type: Page,
    description: 'Newest first.',
    role: 'organise',
    args: {
      kind: t.arg({ type: Kind }),
      status: t.arg({ type: Status, ...maybe }),
      language: t.arg.string(maybe),
      areaId: t.arg.int(maybe),
      query: t.arg.string(maybe),
      after: t.arg.string(maybe),
    },
    resolve: (args, { hub }) => listAnnouncements(hub, args),
  }),

  announcement: editionField(t, {
    type: Announcement,
    role: 'organise',
    args: { id: t.arg.int() },
    resolve: (args, { hub }) => showAnnouncement(hub, args),
  }),

  announcementReach: editionField(t, {
    type: 'Int',
    description: 'How many people it would go to.',
    role: 'organise',
    modules: ['ADMIN_AVVISI', 'PUSH'],
    args: {
      language: t.arg.string(maybe),
      audience: t.arg({ type: RoleType, ...maybe }),
    },
    resolve: (args, { hub }) => reachOf(hub, args),
  }),

  newsAreas: editionField(t, {
    type: [AreaType],
    role: 'organise',
    modules: ['ADMIN_AVVISI'],
    resolve: ({ editionId }, { hub }) => listAreas(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => {
  const named = { id: t.arg.int() };
  return {
    saveAnnouncement: editionField(t, {
      type: 'Int',
      description: 'Creates a news item or a push, or replaces the one with this id.',
      role: 'organise',
      // It records whether that made a draft, sent it or corrected it.
      audit: false,
      args: {
        ...named,
        id: t.arg.int(maybe),
        input: t.arg({ type: Input }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: ({ input, ...which }, { hub, viewer }) =>
        saveAnnouncement(hub, viewer, which, {
          ...input,
          scheduledAt: instantOf(input.scheduledAt),
        }),
    }),

    sendAnnouncement: editionField(t, {
      description: 'Sends it now, unless it has gone.',
      role: 'organise',
      // It records the sending, unless that had already happened.
      audit: false,
      args: named,
      resolve: (args, { hub, viewer }) => sendAnnouncement(hub, viewer, args),
    }),

    deleteAnnouncement: editionField(t, {
      role: 'organise',
      audit: async (args, db) =>
        (await nameOf('announcements', 'kind')(args, db)) === 'news' ? 'deleteNews' : 'deletePush',
      subject: nameOf('announcements', 'title'),
      args: named,
      resolve: (args, { hub }) => deleteAnnouncement(hub, args),
    }),

    saveNewsArea: editionField(t, {
      type: 'Int',
      role: 'organise',
      modules: ['ADMIN_AVVISI'],
      audit: 'saveNewsArea',
      args: { ...named, id: t.arg.int(maybe), name: t.arg.string() },
      resolve: (args, { hub }) => saveArea(hub, args),
    }),

    deleteNewsArea: editionField(t, {
      description: 'Its news stays.',
      role: 'organise',
      modules: ['ADMIN_AVVISI'],
      audit: 'deleteNewsArea',
      subject: nameOf('newsAreas', 'name'),
      args: named,
      resolve: (args, { hub }) => deleteArea(hub, args),
    }),
  };
};

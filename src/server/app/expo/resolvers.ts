import { fileUrl } from '#server/core/files/urls.ts';
import { PersonCardType } from '#server/app/people/card-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import type { StandLink } from '#shared/expo.ts';
import { filePath } from '#shared/files.ts';
import {
  viewExpo,
  viewStand,
  type Directory,
  type ListedStand,
  type StandHost,
  type StandPage,
  type StandTalk,
} from './directory.ts';
import { namedType } from './named-type.ts';
import type { StandDocument } from './page.ts';

const [ExpoType, CategoryType, TierType] = [
  namedType('Expo'),
  namedType('StandCategory'),
  namedType('StandTier'),
];

const ListedType = builder.objectRef<ListedStand>('ListedStand').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    expoId: t.exposeInt('expoId'),
    categoryId: t.exposeInt('categoryId', { nullable: true }),
    tierId: t.exposeInt('tierId', { nullable: true }),
    name: t.exposeString('name'),
    booth: t.exposeString('booth', { description: 'Where it is on the floor.' }),
    summary: t.exposeString('summary'),
    logo: t.string({ nullable: true, resolve: ({ logoId }) => logoId && filePath(logoId) }),
  }),
});

const DirectoryType = builder.objectRef<Directory>('ExpoDirectory').implement({
  fields: (t) => ({
    expos: t.expose('expos', { type: [ExpoType] }),
    categories: t.expose('categories', { type: [CategoryType] }),
    tiers: t.expose('tiers', { type: [TierType], description: 'The highest first.' }),
    stands: t.expose('stands', { type: [ListedType], description: 'By tier, then by name.' }),
  }),
});

const LinkType = builder.objectRef<StandLink>('StandLink').implement({
  fields: (t) => ({ name: t.exposeString('name'), url: t.exposeString('url') }),
});

const DocumentType = builder.objectRef<StandDocument>('StandDocument').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    url: t.string({
      description: 'Signed, and good for an hour at least.',
      resolve: ({ fileId }, _args, { hub }) => fileUrl(hub, fileId),
    }),
  }),
});

const HostType = builder.objectRef<StandHost>('StandHost').implement({
  fields: (t) => ({
    person: t.expose('person', { type: PersonCardType }),
    acceptsMeetings: t.exposeBoolean('acceptsMeetings'),
  }),
});

const TalkType = builder.objectRef<StandTalk>('StandTalk').implement({
  fields: (t) => ({
    talkId: t.exposeInt('talkId'),
    title: t.exposeString('title'),
    room: t.exposeString('room', { nullable: true }),
    start: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ startsAt }) => (startsAt === null ? null : new Date(startsAt).toISOString()),
    }),
  }),
});

const PageType = builder.objectRef<StandPage>('StandPage').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    card: t.field({ type: ListedType, resolve: (stand) => stand }),
    expo: t.exposeString('expo'),
    category: t.exposeString('category', { nullable: true }),
    tier: t.exposeString('tier', { nullable: true }),
    description: t.exposeString('description', { description: 'Markdown.' }),
    links: t.expose('links', { type: [LinkType] }),
    documents: t.expose('documents', { type: [DocumentType] }),
    staff: t.expose('staff', { type: [HostType] }),
    talks: t.expose('talks', { type: [TalkType] }),
  }),
});

export const queries: Queries = (t) => ({
  expoDirectory: editionField(t, {
    type: DirectoryType,
    description: 'Whole, like the programme, so that a phone can filter it with no network.',
    role: 'member',
    resolve: ({ editionId }, { hub }) => viewExpo(hub, editionId),
  }),
  stand: editionField(t, {
    type: PageType,
    role: 'member',
    args: { standId: t.arg.int() },
    resolve: (ref, { hub, viewer }) => viewStand(hub, viewer, ref),
  }),
});

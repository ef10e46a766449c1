import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { PAGE_KINDS, type PageText } from '#shared/pages.ts';
import { deletePage, listPages, orderPages, readDraft, readPage, savePage } from './pages.ts';
import type { CustomPage, PageEntry } from './pages.ts';
import { PersonInput, PersonType } from './people-resolvers.ts';

const KindType = wordsType('CustomPageKind', PAGE_KINDS);

const TextType = builder.objectRef<PageText>('CustomPageText').implement({
  fields: (t) => ({
    locale: t.exposeString('locale'),
    title: t.exposeString('title'),
    body: t.exposeString('body'),
  }),
});

const EntryType = builder.objectRef<PageEntry>('CustomPageEntry').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    kind: t.expose('kind', { type: KindType }),
    inMenu: t.exposeBoolean('inMenu'),
    position: t.exposeInt('position'),
  }),
});

const PageType = builder.objectRef<CustomPage>('CustomPage').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    locale: t.exposeString('locale', { description: 'The language of `title` and `body`.' }),
    title: t.exposeString('title'),
    body: t.exposeString('body', { description: 'Markdown.' }),
    texts: t.expose('texts', { type: [TextType], description: 'Every language.' }),
    kind: t.expose('kind', { type: KindType }),
    inMenu: t.exposeBoolean('inMenu'),
    position: t.exposeInt('position'),
    people: t.expose('people', { type: [PersonType] }),
  }),
});

const TextInput = builder.inputType('CustomPageTextInput', {
  fields: (t) => ({
    locale: t.string({ description: 'en-US or it.' }),
    title: t.string(),
    body: t.string(),
  }),
});

const PageInput = builder.inputType('CustomPageInput', {
  fields: (t) => ({
    kind: t.field({ type: KindType, defaultValue: 'text', description: 'For a new page.' }),
    people: t.field({ type: [PersonInput], required: false, description: 'Left out, they stay.' }),
    inMenu: t.boolean({ defaultValue: true }),
    position: t.int({ defaultValue: 0, description: 'The lowest comes first in the menu.' }),
    texts: t.field({ type: [TextInput] }),
  }),
});

export const queries: Queries = (t) => ({
  customPages: editionField(t, {
    type: [EntryType],
    description: "In `locale`, else in the site's default language, else in any.",
    role: 'member',
    args: { locale: t.arg.string({ required: false }) },
    resolve: (args, { hub, viewer }) => listPages(hub, viewer, args),
  }),

  customPage: editionField(t, {
    type: PageType,
    nullable: true,
    role: 'member',
    args: { id: t.arg.int(), locale: t.arg.string({ required: false }) },
    resolve: (args, { hub, viewer }) => readPage(hub, viewer.accountId, args, 'text'),
  }),

  peoplePage: editionField(t, {
    type: PageType,
    nullable: true,
    role: 'member',
    modules: ['PEOPLE_PAGE'],
    args: { id: t.arg.int(), locale: t.arg.string({ required: false }) },
    resolve: (args, { hub, viewer }) => readPage(hub, viewer.accountId, args, 'people'),
  }),

  pageDraft: editionField(t, {
    type: PageType,
    nullable: true,
    description: 'A page of either kind, for editing.',
    role: 'organise',
    args: { id: t.arg.int() },
    resolve: (args, { hub }) => readDraft(hub, args),
  }),
});

export const mutations: Mutations = (t) => ({
  saveCustomPage: editionField(t, {
    type: 'Int',
    description: 'Creates a page or, given `id`, replaces it in every language. Returns its id.',
    role: 'organise',
    audit: 'saveCustomPage',
    args: {
      id: t.arg.int({ required: false }),
      input: t.arg({ type: PageInput }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: ({ editionId, id, input, was }, { hub }) =>
      savePage(hub, editionId, id ?? null, input, was),
  }),

  orderCustomPages: editionField(t, {
    role: 'organise',
    audit: 'orderCustomPages',
    args: { ids: t.arg.intList() },
    resolve: (args, { hub }) => orderPages(hub, args),
  }),

  deleteCustomPage: editionField(t, {
    role: 'organise',
    audit: 'deleteCustomPage',
    subject: nameOf('pageTexts', 'title', 'id', 'pageId'),
    args: { id: t.arg.int() },
    resolve: ({ editionId, id }, { hub }) => deletePage(hub, editionId, id),
  }),
});

import { builder } from '#server/platform/graphql/builder.ts';
import { wordEnum } from '#server/platform/graphql/word-enum.ts';
import { PAGE_KINDS, type PageText } from '#shared/pages.ts';
import { deletePage, listPages, orderPages, readDraft, readPage, savePage } from './pages.ts';
import type { CustomPage, PageEntry } from './pages.ts';
import { PersonInput, PersonType } from './people-resolvers.ts';

const KindType = wordEnum('CustomPageKind', PAGE_KINDS);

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

builder.queryFields((t) => ({
  customPages: t.field({
    type: [EntryType],
    description: "In `locale`, else in the site's default language, else in any.",
    authScopes: { account: true },
    args: { editionId: t.arg.int(), locale: t.arg.string({ required: false }) },
    resolve: (_root, args, { hub, viewer }) => listPages(hub, viewer, args),
  }),

  customPage: t.field({
    type: PageType,
    nullable: true,
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.int(), locale: t.arg.string({ required: false }) },
    resolve: (_root, args, { hub, viewer }) => readPage(hub, viewer, args, 'text'),
  }),

  peoplePage: t.field({
    type: PageType,
    nullable: true,
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.int(), locale: t.arg.string({ required: false }) },
    resolve: (_root, args, { hub, viewer }) => readPage(hub, viewer, args, 'people'),
  }),

  pageDraft: t.field({
    type: PageType,
    nullable: true,
    description: 'A page of either kind, for editing.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.int() },
    resolve: (_root, args, { hub, viewer }) => readDraft(hub, viewer, args),
  }),
}));

builder.mutationFields((t) => ({
  saveCustomPage: t.int({
    description: 'Creates a page or, given `id`, replaces it in every language. Returns its id.',
    authScopes: { account: true },
    args: {
      editionId: t.arg.int(),
      id: t.arg.int({ required: false }),
      input: t.arg({ type: PageInput }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (_root, { editionId, id, input, was }, { hub, viewer }) =>
      savePage(hub, viewer, editionId, id ?? null, input, was),
  }),

  orderCustomPages: t.boolean({
    authScopes: { account: true },
    args: { editionId: t.arg.int(), ids: t.arg.intList() },
    resolve: (_root, args, { hub, viewer }) => orderPages(hub, viewer, args).then(() => true),
  }),

  deleteCustomPage: t.boolean({
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.int() },
    resolve: (_root, { editionId, id }, { hub, viewer }) =>
      deletePage(hub, viewer, editionId, id).then(() => true),
  }),
}));

import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { PROBLEM_KINDS, type BadgeProblem } from '#shared/badge/problems.ts';
import { PAPERS, SHEETS_STATES } from '#shared/badge/sheets.ts';
import { checkBadges, type BadgeCheckPage, type BadgeFinding } from './check.ts';
import { badgeDesigns, previewBadge } from './designer.ts';
import type { BadgeDesigns, BadgePreview, BadgeSample, TicketTypeDesign } from './designer.ts';
import { cancelSheets, countSheetsAsPrinted, findSheets, startSheets } from './sheets.ts';
import type { Sheets } from './sheets.ts';
import { removeTemplate, saveTemplate } from './templates.ts';

const SheetsStateType = wordsType('SheetsState', SHEETS_STATES);

const PaperType = wordsType('Paper', PAPERS);

const BadgeProblemKindType = wordsType('BadgeProblemKind', PROBLEM_KINDS);

const SampleType = builder.objectRef<BadgeSample>('BadgeSample').implement({
  fields: (t) => ({
    ticketId: t.exposeID('ticketId'),
    name: t.exposeString('name'),
    ticketTypeId: t.exposeInt('ticketTypeId', { nullable: true }),
  }),
});

const TicketTypeDesignType = builder.objectRef<TicketTypeDesign>('TicketTypeDesign').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    template: t.field({
      type: 'BadgeTemplate',
      nullable: true,
      description: 'Null if it uses the default.',
      resolve: ({ template }) => template,
    }),
  }),
});

const SheetsType = builder.objectRef<Sheets>('BadgeSheets').implement({
  description: 'A PDF of badges. Once ready, it is at /v1/editions/EDITION/badge-sheets/ID.',
  fields: (t) => ({
    id: t.exposeID('id'),
    state: t.expose('state', { type: SheetsStateType }),
    done: t.exposeInt('done'),
    total: t.exposeInt('total'),
    leftOut: t.exposeInt('leftOut', { description: 'Badges beyond what one PDF takes.' }),
  }),
});

const DesignsType = builder.objectRef<BadgeDesigns>('BadgeDesigns').implement({
  fields: (t) => ({
    template: t.field({ type: 'BadgeTemplate', resolve: ({ template }) => template }),
    ticketTypes: t.expose('ticketTypes', { type: [TicketTypeDesignType] }),
    columns: t.exposeStringList('columns', { description: 'Imported columns to print.' }),
    samples: t.expose('samples', {
      type: [SampleType],
      description: 'The longest names of each ticket type, longest first.',
    }),
    ticketCount: t.exposeInt('ticketCount', { description: 'Without the cancelled ones.' }),
    pendingSheets: t.expose('pendingSheets', {
      type: SheetsType,
      nullable: true,
      description: 'The latest PDF, unless it has been marked as printed.',
    }),
  }),
});

const ProblemType = builder.objectRef<BadgeProblem>('BadgeProblem').implement({
  fields: (t) => ({
    kind: t.expose('kind', { type: BadgeProblemKindType }),
    element: t.exposeInt('element', { nullable: true, description: 'Its index in the template.' }),
    text: t.exposeString('text', { nullable: true }),
    size: t.exposeFloat('size', {
      nullable: true,
      description: 'The points to which text has shrunk, or the millimetres that a code needs.',
    }),
  }),
});

const PreviewType = builder.objectRef<BadgePreview>('BadgePreview').implement({
  fields: (t) => ({
    picture: t.exposeString('picture', { description: 'A PNG data URL.' }),
    problems: t.expose('problems', { type: [ProblemType] }),
  }),
});

const FindingType = builder.objectRef<BadgeFinding>('BadgeFinding').implement({
  fields: (t) => ({
    problem: t.expose('problem', { type: ProblemType }),
    templateOf: t.exposeInt('templateOf', {
      nullable: true,
      description: 'The ticket type whose template it is; null for the default.',
    }),
    wearer: t.expose('wearer', { type: SampleType, nullable: true }),
  }),
});

const CheckPageType = pageType<BadgeFinding, BadgeCheckPage>(FindingType, (t) => ({
  checked: t.exposeInt('checked'),
}));

const SheetsInput = builder.inputType('BadgeSheetsInput', {
  fields: (t) => ({
    paper: t.field({ type: PaperType }),
    ticketTypeId: t.int({ required: false }),
    ticketIds: t.idList({ required: false }),
    from: t.string({ required: false, description: 'The first letters of the first surname.' }),
    to: t.string({ required: false, description: 'Those of the last, which is included.' }),
    limit: t.int({ required: false }),
    byTicketType: t.boolean({ defaultValue: false }),
    includePrinted: t.boolean({ defaultValue: false }),
  }),
});

export const queries: Queries = (t) => ({
  badgeDesigns: editionField(t, {
    type: DesignsType,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => badgeDesigns(hub, editionId),
  }),

  previewBadge: editionField(t, {
    type: PreviewType,
    description: "Any template, with a ticket's texts and a code that admits nobody.",
    role: 'organise',
    args: {
      template: t.arg({ type: 'BadgeTemplate' }),
      ticketId: t.arg.id({ required: false }),
      dpi: t.arg.int(),
    },
    resolve: ({ editionId, ...request }, { hub }) => previewBadge(hub, editionId, request),
  }),

  checkBadges: editionField(t, {
    type: CheckPageType,
    description: 'What will come out wrong with the saved templates, a page of tickets at a time.',
    role: 'organise',
    args: { dpi: t.arg.int(), after: t.arg.string({ required: false }) },
    resolve: ({ editionId, ...page }, { hub }) => checkBadges(hub, editionId, page),
  }),

  badgeSheets: editionField(t, {
    type: SheetsType,
    role: 'organise',
    args: { id: t.arg.id() },
    resolve: ({ editionId, id }, { hub }) => findSheets(hub, editionId, id),
  }),
});

export const mutations: Mutations = (t) => ({
  saveBadgeTemplate: editionField(t, {
    description: "Sets a ticket type's template or, given no type, the default.",
    role: 'organise',
    audit: 'saveBadgeTemplate',
    subject: nameOf('ticketTypes', 'name', 'ticketTypeId'),
    args: {
      ticketTypeId: t.arg.int({ required: false }),
      template: t.arg({ type: 'BadgeTemplate' }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: ({ editionId, ticketTypeId, template, was }, { hub }) =>
      saveTemplate(hub, editionId, ticketTypeId ?? null, template, was),
  }),

  removeBadgeTemplate: editionField(t, {
    description: 'The ticket type goes back to the default template.',
    role: 'organise',
    audit: 'removeBadgeTemplate',
    subject: nameOf('ticketTypes', 'name', 'ticketTypeId'),
    args: { ticketTypeId: t.arg.int() },
    resolve: ({ editionId, ticketTypeId }, { hub }) => removeTemplate(hub, editionId, ticketTypeId),
  }),

  startBadgeSheets: editionField(t, {
    type: SheetsType,
    description: "Starts a PDF, and cancels any other of the edition's that is being drawn.",
    role: 'organise',
    audit: false,
    args: { input: t.arg({ type: SheetsInput }) },
    resolve: ({ editionId, input }, { hub }) => startSheets(hub, editionId, input),
  }),

  cancelBadgeSheets: editionField(t, {
    type: SheetsType,
    role: 'organise',
    audit: false,
    args: { id: t.arg.id() },
    resolve: ({ editionId, id }, { hub }) => cancelSheets(hub, editionId, id),
  }),

  countBadgeSheetsAsPrinted: editionField(t, {
    type: SheetsType,
    description: 'Records that a finished PDF is on paper, so that desks do not print its badges.',
    role: 'organise',
    audit: 'countBadgeSheetsAsPrinted',
    args: { id: t.arg.id() },
    resolve: ({ editionId, id }, { hub }) => countSheetsAsPrinted(hub, editionId, id),
  }),
});

import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import type { EditionInput } from '#shared/office.ts';
import type { Override } from '#shared/text-overrides.ts';
import { editionSetup, saveEdition } from './edition.ts';
import { createEdition, saveContainer, siteEvents } from './events.ts';
import type { OfficeEvent, SiteEvents } from './events.ts';

const optional = { required: false } as const;

const ListedType = builder.objectRef<OfficeEvent['editions'][number]>('SiteEdition').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    startsOn: t.expose('startsOn', { type: 'Day', nullable: true }),
    endsOn: t.expose('endsOn', { type: 'Day', nullable: true }),
    isAdmin: t.exposeBoolean('isAdmin', { description: 'The viewer is.' }),
  }),
});

const EventType = builder.objectRef<OfficeEvent>('SiteEvent').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    icon: t.exposeString('icon', { nullable: true }),
    currentEditionId: t.exposeInt('currentEditionId', { nullable: true }),
    editions: t.expose('editions', { type: [ListedType], description: 'The newest first.' }),
  }),
});

const EventsType = builder.objectRef<SiteEvents>('SiteEvents').implement({
  fields: (t) => ({
    runsSite: t.exposeBoolean('runsSite'),
    events: t.expose('events', { type: [EventType] }),
  }),
});

const OverrideType = builder.objectRef<Override>('TextOverride').implement({
  fields: (t) => ({
    locale: t.exposeString('locale'),
    key: t.exposeString('key'),
    wording: t.exposeString('wording'),
  }),
});

const SetupType = builder.objectRef<EditionInput>('EditionSetup').implement({
  description: 'An empty text means none.',
  fields: (t) => ({
    name: t.exposeString('name'),
    startsOn: t.exposeString('startsOn'),
    endsOn: t.exposeString('endsOn'),
    modules: t.exposeStringList('modules'),
    defaultHome: t.exposeString('defaultHome'),
    requiredFields: t.exposeStringList('requiredFields'),
    overrides: t.expose('overrides', { type: [OverrideType] }),
  }),
});

const OverrideInput = builder.inputType('TextOverrideInput', {
  fields: (t) => ({ locale: t.string(), key: t.string(), wording: t.string() }),
});

const ChangesInput = builder.inputType('EditionChanges', {
  description: 'What is left out stays as it is.',
  fields: (t) => ({
    name: t.string(optional),
    startsOn: t.string(optional),
    endsOn: t.string(optional),
    modules: t.stringList(optional),
    defaultHome: t.string(optional),
    requiredFields: t.stringList(optional),
    overrides: t.field({ type: [OverrideInput], ...optional }),
  }),
});

const NewInput = builder.inputType('NewEditionInput', {
  fields: (t) => ({
    name: t.string(),
    startsOn: t.string({ defaultValue: '' }),
    endsOn: t.string({ defaultValue: '' }),
    containerId: t.int({ ...optional, description: 'With none, `eventName` names a new one.' }),
    eventName: t.string({ defaultValue: '' }),
    copyFrom: t.int({ ...optional, description: 'The edition whose set-up it starts with.' }),
  }),
});

const ContainerInput = builder.inputType('ContainerChanges', {
  fields: (t) => ({
    name: t.string(optional),
    icon: t.string(optional),
    currentEditionId: t.int(optional),
  }),
});

export const queries: Queries = (t) => ({
  siteEvents: editionField(t, {
    type: EventsType,
    role: 'organise',
    resolve: ({ editionId }, { hub, viewer }) => siteEvents(hub, viewer, editionId),
  }),

  editionSetup: editionField(t, {
    type: SetupType,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => editionSetup(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  saveEdition: editionField(t, {
    role: 'organise',
    audit: 'saveEdition',
    args: {
      input: t.arg({ type: ChangesInput }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: ({ editionId, input, was }, { hub }) => saveEdition(hub, editionId, input, was),
  }),

  createEdition: editionField(t, {
    type: 'Int',
    description: 'In the site of `editionId`, for an admin of all its editions. Returns its id.',
    role: 'organise',
    audit: 'createEdition',
    args: { input: t.arg({ type: NewInput }) },
    resolve: ({ editionId, input }, { hub, viewer }) =>
      createEdition(hub, viewer, editionId, input),
  }),

  saveContainer: editionField(t, {
    description: "For an admin of all the site's editions.",
    role: 'organise',
    audit: 'saveContainer',
    args: { id: t.arg.int(), input: t.arg({ type: ContainerInput }) },
    resolve: (args, { hub, viewer }) => saveContainer(hub, viewer, args),
  }),
});

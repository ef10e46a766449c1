import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { toIso } from '#shared/time.ts';
import { createSite, hubSites, releaseHost, setSiteHost, type HubSite } from './hosts.ts';
import { saveSite, siteSetup, type PastPolicy, type SiteSetup, type SiteValues } from './site.ts';
import { deleteEdition, deleteSite } from './deletion.ts';

// prettier-ignore
const TEXTS = [
  'name', 'shortName', 'claim', 'timezone', 'defaultLang', 'supportEmail', 'ticketUrl',
  'primaryColor', 'secondaryColor', 'themeColor', 'platformStyle', 'customCss', 'platformCss',
  'mainLogo', 'alternativeLogo', 'favicon', 'appIcon', 'maskableIcon',
  'idGoogleAnalytics4', 'idGoogleAnalytics', 'idFacebook', 'idLinkedin',
  'policyEnglish', 'policyItalian', 'policyUrl',
] as const;
const LISTS = ['langs', 'screenshots'] as const;
const FLAGS = ['firstPartyAnalytics', 'serverSideTracking', 'thirdPartyRequired'] as const;
const IDS = ['defaultContainerId', 'defaultTicketTypeId'] as const;

const each = <Name extends string, Field>(
  names: readonly Name[],
  field: (name: Name) => Field,
): Record<string, Field> => Object.fromEntries(names.map((name) => [name, field(name)]));

const ValuesType = builder.objectRef<SiteValues>('SiteValues').implement({
  description: 'An empty text means none.',
  fields: (t) => ({
    ...each(TEXTS, (name) => t.exposeString(name)),
    ...each(LISTS, (name) => t.exposeStringList(name)),
    ...each(FLAGS, (name) => t.exposeBoolean(name)),
    ...each(IDS, (name) => t.exposeInt(name, { nullable: true })),
  }),
});

const ChangesInput = builder.inputType('SiteChanges', {
  description: 'What is left out stays as it is. A picture is the path of an upload.',
  fields: (t) => ({
    ...each(TEXTS, () => t.string({ required: false })),
    ...each(LISTS, () => t.stringList({ required: false })),
    ...each(FLAGS, () => t.boolean({ required: false })),
    ...each(IDS, () => t.int({ required: false })),
    askAgain: t.boolean({ required: false, description: 'Starts a new version of the policy.' }),
  }),
});

const PastPolicyType = builder.objectRef<PastPolicy>('PastPolicy').implement({
  fields: (t) => ({
    ...each(['version', 'english', 'italian', 'url'], (name) => t.exposeString(name)),
    replacedAt: t.field({ type: 'Instant', resolve: ({ replacedAt }) => toIso(replacedAt) }),
  }),
});

const ChoiceType = builder
  .objectRef<{ id: number; name: string; editionName?: string }>('SiteChoice')
  .implement({
    fields: (t) => ({
      id: t.exposeInt('id'),
      name: t.exposeString('name'),
      editionName: t.exposeString('editionName', { nullable: true }),
    }),
  });

const SetupType = builder.objectRef<SiteSetup>('SiteSetup').implement({
  fields: (t) => ({
    values: t.expose('values', { type: ValuesType }),
    url: t.exposeString('url'),
    runsSite: t.exposeBoolean('runsSite', { description: 'The viewer may change these.' }),
    ownsHub: t.exposeBoolean('ownsHub'),
    policyVersion: t.exposeString('policyVersion'),
    pastPolicies: t.expose('pastPolicies', { type: [PastPolicyType] }),
    containers: t.expose('containers', { type: [ChoiceType] }),
    ticketTypes: t.expose('ticketTypes', { type: [ChoiceType] }),
  }),
});

const HubSiteType = builder.objectRef<HubSite>('HubSite').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    url: t.exposeString('url'),
    aliases: t.exposeStringList('aliases', { description: 'Former hosts, which still answer.' }),
  }),
});

const NewSiteInput = builder.inputType('NewSiteInput', {
  fields: (t) => each(['name', 'url', 'timezone', 'adminEmail', 'password'], () => t.string()),
});

export const queries: Queries = (t) => ({
  siteSetup: editionField(t, {
    type: SetupType,
    role: 'organise',
    resolve: ({ editionId }, { hub, viewer }) => siteSetup(hub, viewer, editionId),
  }),

  hubSites: editionField(t, {
    type: [HubSiteType],
    description: "For the hub's owner.",
    role: 'organise',
    resolve: (_args, { hub, viewer }) => hubSites(hub, viewer),
  }),
});

export const mutations: Mutations = (t) => ({
  saveSite: editionField(t, {
    description: "For an admin of all the site's editions.",
    role: 'organise',
    audit: 'saveSite',
    args: {
      input: t.arg({ type: ChangesInput }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: ({ editionId, input, was }, { hub, viewer }) =>
      saveSite(hub, viewer, editionId, input, was),
  }),

  createSite: editionField(t, {
    type: 'Int',
    description: "For the hub's owner. Returns the site's id.",
    role: 'organise',
    audit: 'createSite',
    args: { input: t.arg({ type: NewSiteInput }) },
    resolve: ({ editionId, input }, { hub, viewer }) => createSite(hub, viewer, editionId, input),
  }),

  setSiteHost: editionField(t, {
    description: "For the hub's owner. The old host goes on answering until it is released.",
    role: 'organise',
    audit: 'setSiteHost',
    args: { siteId: t.arg.int(), url: t.arg.string() },
    resolve: (args, { hub, viewer }) => setSiteHost(hub, viewer, args),
  }),

  releaseHost: editionField(t, {
    description: "For the hub's owner. Stops answering on a former host.",
    role: 'organise',
    audit: 'releaseHost',
    args: { url: t.arg.string() },
    resolve: (args, { hub, viewer }) => releaseHost(hub, viewer, args),
  }),

  deleteEdition: editionField(t, {
    description:
      "For the hub's owner: another edition of this site, by its name and their password.",
    role: 'organise',
    audit: 'deleteEdition',
    args: { id: t.arg.int(), name: t.arg.string(), password: t.arg.string() },
    resolve: (args, { hub, viewer }) => deleteEdition(hub, viewer, args),
  }),

  deleteSite: editionField(t, {
    description: "For the hub's owner: another site, by its name and their password.",
    role: 'organise',
    audit: 'deleteSite',
    args: { id: t.arg.int(), name: t.arg.string(), password: t.arg.string() },
    resolve: (args, { hub, viewer }) => deleteSite(hub, viewer, args),
  }),
});

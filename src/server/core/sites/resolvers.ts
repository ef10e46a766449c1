// getMSite and its types are spelt in PascalCase because clients of that call expect it.
import { builder } from '#server/platform/graphql/builder.ts';
import type { Queries } from '#server/platform/graphql/fields.ts';
import { requireAccount } from '#server/platform/viewer.ts';
import { viewSite, type ContainerView, type EditionView, type SiteView } from './site-view.ts';

const optional = { nullable: true } as const;

const Tracking = builder.objectRef<SiteView>('Tracking').implement({
  fields: (t) => ({
    FirstPartyAnalytics: t.exposeBoolean('firstPartyAnalytics'),
    ServerSideTracking: t.exposeBoolean('serverSideTracking'),
    IdLinkedin: t.exposeString('idLinkedin', optional),
    IdFacebook: t.exposeString('idFacebook', optional),
    IdGoogleAnalytics: t.exposeString('idGoogleAnalytics', optional),
    IdGoogleAnalytics4: t.exposeString('idGoogleAnalytics4', optional),
  }),
});

const Logos = builder.objectRef<SiteView>('Logos').implement({
  fields: (t) => ({
    MainLogo: t.exposeString('mainLogo', optional),
    AlternativeLogo: t.exposeString('alternativeLogo', optional),
    Favicon: t.exposeString('favicon', optional),
    AppIcon: t.exposeString('appIcon', optional),
    MaskableIcon: t.exposeString('maskableIcon', optional),
  }),
});

const PlatformSettings = builder.objectRef<SiteView>('PlatformSettings').implement({
  fields: (t) => ({
    PrimaryColor: t.exposeString('primaryColor'),
    SecondaryColor: t.exposeString('secondaryColor'),
    Claim: t.exposeString('claim', optional),
    CustomCss: t.exposeString('customCss', optional),
    PlatformCss: t.exposeString('platformCss', optional),
    PlatformStyle: t.exposeString('platformStyle', { description: 'light, dark or auto.' }),
    DefaultLang: t.exposeString('defaultLang'),
    IdMProduct: t.exposeInt('defaultTicketTypeId', optional),
  }),
});

const EventContainer = builder.objectRef<ContainerView>('EventContainer');
const EventEdition = builder.objectRef<EditionView>('EventEdition');

EventContainer.implement({
  fields: (t) => ({
    Id: t.exposeInt('id'),
    Name: t.exposeString('name'),
    Icon: t.exposeString('icon', optional),
    CurrentEdition: t.expose('currentEdition', { type: EventEdition, nullable: true }),
    Editions: t.expose('editions', { type: [EventEdition], description: 'Past ones too.' }),
    DefaultHome: t.string({
      nullable: true,
      description: 'That of its current edition.',
      resolve: ({ currentEdition }) => currentEdition?.defaultHome,
    }),
  }),
});

EventEdition.implement({
  fields: (t) => ({
    Id: t.exposeInt('id'),
    Name: t.exposeString('name'),
    StartDate: t.expose('startsOn', { type: 'Day', nullable: true }),
    EndDate: t.expose('endsOn', { type: 'Day', nullable: true }),
    UserFields: t.exposeStringList('userFields'),
    Modules: t.exposeStringList('modules', {
      description: 'Such as EXPO, and EXPO.benefit for a submodule.',
    }),
    PlatformI18NOverride: t.expose('textOverrides', { type: 'TextOverrides' }),
    DefaultHome: t.exposeString('defaultHome', optional),
    IsCurrent: t.exposeBoolean('isCurrent', {
      description: 'The one that its container opens on, whatever idEventEdition says.',
    }),
    IsParticipant: t.exposeBoolean('isParticipant', {
      nullable: true,
      description: 'Null unless isLoggedIn.',
    }),
    EventContainer: t.expose('container', { type: EventContainer }),
  }),
});

const MSite = builder.objectRef<SiteView>('MSite').implement({
  fields: (t) => ({
    Id: t.exposeInt('id'),
    Url: t.exposeString('url'),
    Name: t.exposeString('name'),
    ShortName: t.string({ resolve: (site) => site.shortName ?? site.name }),
    Tracking: t.field({ type: Tracking, resolve: (site) => site }),
    Logos: t.field({ type: Logos, resolve: (site) => site }),
    PlatformSettings: t.field({ type: PlatformSettings, resolve: (site) => site }),
    IdsEvent: t.intList({ resolve: (site) => site.containers.map(({ id }) => id) }),
    EventContainers: t.expose('containers', { type: [EventContainer] }),
    DefaultEventContainer: t.expose('defaultContainer', { type: EventContainer, nullable: true }),
    NextEditions: t.expose('nextEditions', {
      type: [EventEdition],
      description: 'The other editions that are not over.',
    }),
    IdEmsGroup: t.exposeInt('groupId'),
    SupportEmail: t.exposeString('supportEmail', optional),
    TicketUrl: t.exposeString('ticketUrl', optional),
    Screenshots: t.exposeStringList('screenshots'),
    Langs: t.exposeStringList('langs'),
    Timezone: t.exposeString('timezone'),
    ThemeColor: t.string({ resolve: (site) => site.themeColor ?? site.primaryColor }),
  }),
});

const MSiteFilter = builder.inputType('MSiteFilter', {
  fields: (t) => ({ Url: t.string({ description: 'The host, with its port if it has one.' }) }),
});

export const queries: Queries = (t) => ({
  getMSite: t.field({
    type: MSite,
    nullable: true,
    description: 'The site served from a host, or null for an unknown host.',
    authScopes: { anyone: true },
    args: {
      where: t.arg({ type: MSiteFilter }),
      isLoggedIn: t.arg.boolean({ required: false, defaultValue: false }),
      idEventContainer: t.arg.int({
        required: false,
        description: 'Becomes DefaultEventContainer.',
      }),
      idEventEdition: t.arg.int({
        required: false,
        description: "Becomes its container's CurrentEdition.",
      }),
    },
    resolve: (_root, args, { hub, viewer }) =>
      viewSite(hub, {
        url: args.where.Url,
        containerId: args.idEventContainer,
        editionId: args.idEventEdition,
        memberOf: args.isLoggedIn
          ? requireAccount(viewer).roles.map((held) => held.editionId)
          : null,
      }),
  }),
});

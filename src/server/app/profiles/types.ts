import { contextOf } from '#server/core/sites/access.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { TicketStatusType, wordsType } from '#server/platform/graphql/words.ts';
import type { Member } from '#server/platform/viewer.ts';
import { CHANNELS, ONBOARDING_STEPS, PROGRAM_VIEWS } from '#shared/profile.ts';
import type { Answer, SocialLink } from '#shared/profile.ts';
import { TICKET_DETAIL_KINDS, type TicketDetail } from '#shared/ticket-details.ts';
import { toIso } from '#shared/time.ts';
import { userFieldsOf } from './answers.ts';
import { consentsOf, type Consents } from './consents.ts';
import { onboardingOf, type Onboarding } from './onboarding.ts';
import { channelsOf, type Channels } from './preferences.ts';
import type { Profile } from './profile.ts';
import type { Tags } from './tags.ts';
import type { OwnTicket } from './tickets.ts';

export const ChannelType = wordsType('NotificationChannel', [...CHANNELS, 'NULL']);
export const ProgramViewType = wordsType('ProgramView', PROGRAM_VIEWS);
export const StepType = wordsType('OnboardingStep', ONBOARDING_STEPS);
const DetailKindType = wordsType('TicketDetailKind', TICKET_DETAIL_KINDS);

const isoOrNull = (at: number | null): string | null => (at === null ? null : toIso(at));
const memberOf = ({ accountId, editionId }: Profile): Member => ({ accountId, editionId });

const LinkType = builder.objectRef<SocialLink>('SocialLink').implement({
  fields: (t) => ({ name: t.exposeString('name'), url: t.exposeString('url') }),
});

const AnswerType = builder.objectRef<Answer>('ProfileAnswer').implement({
  fields: (t) => ({ question: t.exposeString('question'), answer: t.exposeString('answer') }),
});

const ChannelsType = builder.objectRef<Channels>('NotificationSettings').implement({
  fields: (t) => ({
    news: t.expose('news', { type: ChannelType }),
    chat: t.expose('chat', { type: ChannelType }),
    timetable: t.expose('timetable', { type: ChannelType }),
    appointment: t.expose('appointment', { type: ChannelType }),
  }),
});

const PolicyTextType = builder.objectRef<[string, string]>('PolicyText').implement({
  fields: (t) => ({
    locale: t.string({ resolve: ([locale]) => locale }),
    text: t.string({ description: 'Markdown.', resolve: ([, text]) => text }),
  }),
});

const ConsentsType = builder.objectRef<Consents>('Consents').implement({
  fields: (t) => ({
    policyVersion: t.exposeString('policyVersion'),
    policyTexts: t.field({
      type: [PolicyTextType],
      resolve: ({ policyTexts }) => Object.entries(policyTexts),
    }),
    policyUrl: t.exposeString('policyUrl', { nullable: true }),
    thirdPartyRequired: t.exposeBoolean('thirdPartyRequired'),
    acceptedAt: t.field({
      type: 'Instant',
      nullable: true,
      description: 'Null until this version of the policy is accepted.',
      resolve: ({ acceptedAt }) => isoOrNull(acceptedAt),
    }),
    thirdParty: t.exposeBoolean('thirdParty', { nullable: true }),
    sharesDetails: t.exposeBoolean('sharesDetails', {
      nullable: true,
      description: 'With exhibitors. Null for someone with no ticket.',
    }),
  }),
});

const OnboardingType = builder.objectRef<Onboarding>('Onboarding').implement({
  fields: (t) => ({
    steps: t.expose('steps', { type: [StepType] }),
    nextStep: t.expose('nextStep', { type: StepType, nullable: true }),
  }),
});

export const OwnProfileType = builder.objectRef<Profile>('OwnProfile').implement({
  fields: (t) => ({
    firstName: t.exposeString('firstName'),
    lastName: t.exposeString('lastName'),
    company: t.exposeString('company'),
    role: t.exposeString('role'),
    country: t.exposeString('country'),
    region: t.exposeString('region'),
    province: t.exposeString('province'),
    city: t.exposeString('city'),
    biography: t.exposeString('biography'),
    avatar: t.exposeString('avatar', { nullable: true, description: 'An address that expires.' }),
    locale: t.exposeString('locale', { nullable: true }),
    links: t.expose('links', { type: [LinkType] }),
    answers: t.expose('answers', { type: [AnswerType] }),
    industries: t.exposeStringList('industries'),
    interests: t.exposeStringList('interests'),
    seeks: t.exposeStringList('seeks'),
    offers: t.exposeStringList('offers'),
    programView: t.expose('programView', { type: ProgramViewType }),
    networking: t.exposeBoolean('networking'),
    availableForWork: t.exposeBoolean('availableForWork'),
    acceptsMeetings: t.exposeBoolean('acceptsMeetings'),
    videoChat: t.exposeBoolean('videoChat'),
    notifications: t.field({
      type: ChannelsType,
      resolve: ({ accountId }, _args, { hub }) => channelsOf(hub.db, accountId),
    }),
    consents: t.field({
      type: ConsentsType,
      resolve: (profile, _args, { hub }) => consentsOf(hub.db, memberOf(profile)),
    }),
    onboarding: t.field({
      type: OnboardingType,
      resolve: (profile, _args, { hub }) => onboardingOf(hub.db, memberOf(profile)),
    }),
    modules: t.stringList({
      resolve: async ({ editionId }, _args, { hub }) =>
        (await contextOf(hub.db, editionId)).edition.modules,
    }),
    questions: t.field({
      type: ['Field'],
      resolve: async (profile, _args, { hub }) =>
        (await userFieldsOf(hub.db, memberOf(profile))).questions,
    }),
    userFields: t.stringList({
      resolve: async ({ editionId }, _args, { hub }) =>
        (await contextOf(hub.db, editionId)).edition.userFields,
    }),
  }),
});

export const TagSuggestionsType = builder.objectRef<Tags>('TagSuggestions').implement({
  fields: (t) => ({
    industries: t.exposeStringList('industries'),
    interests: t.exposeStringList('interests'),
    seeks: t.exposeStringList('seeks'),
    offers: t.exposeStringList('offers'),
  }),
});

const DetailType = builder.objectRef<TicketDetail>('TicketDetail').implement({
  fields: (t) => ({
    kind: t.expose('kind', { type: DetailKindType }),
    value: t.exposeString('value'),
  }),
});

export const OwnTicketType = builder.objectRef<OwnTicket>('OwnTicket').implement({
  fields(t) {
    const instant = (key: 'usedAt' | 'validFrom' | 'validUntil') =>
      t.field({ type: 'Instant', nullable: true, resolve: (ticket) => isoOrNull(ticket[key]) });
    return {
      id: t.exposeID('id'),
      code: t.exposeString('code'),
      name: t.exposeString('name'),
      company: t.exposeString('company', { nullable: true }),
      ticketType: t.exposeString('ticketType', { nullable: true }),
      status: t.expose('status', { type: TicketStatusType }),
      usedAt: instant('usedAt'),
      validFrom: instant('validFrom'),
      validUntil: instant('validUntil'),
      details: t.expose('details', { type: [DetailType] }),
    };
  },
});

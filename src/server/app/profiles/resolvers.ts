import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { setAvatar } from './avatar.ts';
import { saveConsents } from './consents.ts';
import { completeStep } from './onboarding.ts';
import { deleteOwnAccount } from './own-account.ts';
import { saveLanguage, savePreferences } from './preferences.ts';
import { loadProfile, saveProfile } from './profile.ts';
import { saveMatchmaking, tagSuggestions } from './tags.ts';
import { ownTickets } from './tickets.ts';
import { ChannelType, ProgramViewType, StepType } from './types.ts';
import { OwnProfileType, OwnTicketType, TagSuggestionsType } from './types.ts';

const authScopes = { account: true };
const done = (): boolean => true;

const LinkInput = builder.inputType('SocialLinkInput', {
  fields: (t) => ({ name: t.string(), url: t.string() }),
});

const AnswerInput = builder.inputType('ProfileAnswerInput', {
  fields: (t) => ({ question: t.string(), answer: t.string() }),
});

const ProfileInput = builder.inputType('ProfileInput', {
  fields: (t) => ({
    firstName: t.string(),
    lastName: t.string(),
    company: t.string(),
    role: t.string(),
    country: t.string(),
    region: t.string(),
    province: t.string(),
    city: t.string(),
    biography: t.string(),
    locale: t.string(),
    links: t.field({ type: [LinkInput] }),
    industries: t.stringList(),
    interests: t.stringList(),
    answers: t.field({ type: [AnswerInput] }),
  }),
});

const PreferencesInput = builder.inputType('PreferencesInput', {
  description: 'What is left out stays as it is.',
  fields: (t) => ({
    programView: t.field({ type: ProgramViewType, required: false }),
    networking: t.boolean({ required: false }),
    availableForWork: t.boolean({ required: false }),
    acceptsMeetings: t.boolean({ required: false }),
    videoChat: t.boolean({ required: false }),
    news: t.field({ type: ChannelType, required: false }),
    chat: t.field({ type: ChannelType, required: false }),
    timetable: t.field({ type: ChannelType, required: false }),
    appointment: t.field({ type: ChannelType, required: false }),
  }),
});

const ConsentsInput = builder.inputType('ConsentsInput', {
  fields: (t) => ({
    policyVersion: t.string({ description: 'The version that the person was shown.' }),
    policy: t.boolean(),
    thirdParty: t.boolean(),
    sharesDetails: t.boolean({ required: false }),
  }),
});

export const queries: Queries = (t) => ({
  ownProfile: editionField(t, {
    type: OwnProfileType,
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) =>
      loadProfile(hub, { accountId: viewer.accountId, editionId }),
  }),
  ownTickets: editionField(t, {
    type: [OwnTicketType],
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => ownTickets(hub, viewer, editionId),
  }),
  tagSuggestions: editionField(t, {
    type: TagSuggestionsType,
    role: 'member',
    resolve: ({ editionId }, { hub }) => tagSuggestions(hub, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  saveProfile: editionField(t, {
    role: 'member',
    args: {
      input: t.arg({ type: ProfileInput }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: ({ editionId, input, was }, { hub, viewer }) =>
      saveProfile(hub, viewer, editionId, input, was),
  }),
  removeAvatar: editionField(t, {
    role: 'member',
    resolve: (_args, { hub, viewer }) => setAvatar(hub, viewer.accountId, null),
  }),
  saveLanguage: t.boolean({
    authScopes,
    args: { locale: t.arg.string() },
    resolve: (_root, input, { hub, viewer }) => saveLanguage(hub, viewer, input).then(done),
  }),
  savePreferences: editionField(t, {
    role: 'member',
    args: { input: t.arg({ type: PreferencesInput }) },
    resolve: ({ editionId, input }, { hub, viewer }) =>
      savePreferences(hub, viewer, editionId, input),
  }),
  saveMatchmaking: editionField(t, {
    role: 'member',
    modules: ['MATCHMAKING'],
    args: {
      seeks: t.arg.stringList(),
      offers: t.arg.stringList(),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: ({ editionId, was, ...tags }, { hub, viewer }) =>
      saveMatchmaking(hub, viewer, editionId, tags, was),
  }),
  saveConsents: editionField(t, {
    role: 'member',
    args: { input: t.arg({ type: ConsentsInput }) },
    resolve: ({ editionId, input }, { hub, viewer }) => saveConsents(hub, viewer, editionId, input),
  }),
  completeOnboardingStep: editionField(t, {
    role: 'member',
    args: { step: t.arg({ type: StepType }) },
    resolve: ({ editionId, step }, { hub, viewer }) => completeStep(hub, viewer, editionId, step),
  }),
  deleteOwnAccount: t.boolean({
    description: "Refused for the hub's owner and for an edition's only admin.",
    authScopes,
    args: { password: t.arg.string() },
    resolve: (_root, input, { hub, viewer }) => deleteOwnAccount(hub, viewer, input).then(done),
  }),
});

import type { Tags } from '#server/app/profiles/tags.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import type { SocialLink } from '#shared/profile.ts';
import { PersonCardType } from './card-type.ts';
import { directory, filterChoices, type FilterChoices } from './directory.ts';
import { matchesFor } from './matches.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { personProfile, type Person } from './person.ts';

const TagsType = builder.objectRef<Tags>('PersonTags').implement({
  fields: (t) => ({
    offers: t.exposeStringList('offers'),
    seeks: t.exposeStringList('seeks'),
    interests: t.exposeStringList('interests'),
    industries: t.exposeStringList('industries'),
  }),
});

const LinkType = builder.objectRef<SocialLink>('PersonLink').implement({
  fields: (t) => ({ name: t.exposeString('name'), url: t.exposeString('url') }),
});

const PersonType = builder.objectRef<Person>('Networker').implement({
  description: 'A profile as other participants see it. It never has an email or a phone.',
  fields: (t) => ({
    card: t.expose('card', { type: PersonCardType }),
    city: t.exposeString('city'),
    country: t.exposeString('country'),
    biography: t.exposeString('biography'),
    links: t.expose('links', { type: [LinkType] }),
    availableForWork: t.exposeBoolean('availableForWork'),
    acceptsMeetings: t.exposeBoolean('acceptsMeetings'),
    tags: t.expose('tags', { type: TagsType }),
    reasons: t.expose('reasons', {
      type: TagsType,
      description: 'Those of their tags that answer the viewer’s.',
    }),
  }),
});

const ChoicesType = builder.objectRef<FilterChoices>('PeopleFilterChoices').implement({
  fields: (t) => ({
    industries: t.exposeStringList('industries'),
    interests: t.exposeStringList('interests'),
    countries: t.exposeStringList('countries'),
  }),
});

const FilterInput = builder.inputType('PeopleFilter', {
  fields: (t) => ({
    query: t.string({ required: false, description: 'At least three characters.' }),
    industry: t.string({ required: false }),
    interest: t.string({ required: false }),
    country: t.string({ required: false }),
    availableForWork: t.boolean({ required: false }),
  }),
});

const PeopleList = pageType<Person>(PersonType);

export const queries: Queries = (t) => ({
  peopleDirectory: editionField(t, {
    type: PeopleList,
    description: 'Those who have networking on, by surname, for a viewer who has too.',
    role: 'member',
    modules: ['NETWORKING'],
    args: {
      filter: t.arg({ type: FilterInput, defaultValue: {} }),
      after: t.arg.string({ required: false }),
    },
    resolve: ({ editionId, ...input }, { hub, viewer }) => directory(hub, viewer, editionId, input),
  }),
  peopleFilterChoices: editionField(t, {
    type: ChoicesType,
    description: 'Commonest first, from a sample. The filters take other values too.',
    role: 'member',
    modules: ['NETWORKING'],
    resolve: ({ editionId }, { hub, viewer }) => filterChoices(hub, viewer, editionId),
  }),
  peopleMatches: editionField(t, {
    type: [PersonType],
    description: 'Best first.',
    role: 'member',
    modules: ['NETWORKING'],
    resolve: ({ editionId }, { hub, viewer }) => matchesFor(hub, viewer, editionId),
  }),
  personProfile: editionField(t, {
    type: PersonType,
    role: 'member',
    modules: ['NETWORKING'],
    args: { accountId: t.arg.int() },
    resolve: ({ editionId, accountId }, { hub, viewer }) =>
      personProfile(hub, viewer, editionId, accountId),
  }),
});

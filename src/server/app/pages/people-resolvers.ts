import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import { findPeople, type PagePerson } from './people.ts';

export const PersonType = builder.objectRef<PagePerson>('PagePerson').implement({
  description: 'An account, a speaker, or with neither id someone whom the organiser described.',
  fields: (t) => ({
    accountId: t.exposeInt('accountId', { nullable: true }),
    speakerId: t.exposeInt('speakerId', { nullable: true }),
    name: t.exposeString('name'),
    role: t.exposeString('role'),
    company: t.exposeString('company'),
    biography: t.exposeString('biography'),
    photo: t.exposeString('photo'),
    hidden: t.exposeBoolean('hidden', { description: 'It no longer agrees to be seen.' }),
  }),
});

export const PersonInput = builder.inputType('PagePersonInput', {
  fields: (t) => ({
    accountId: t.int({ required: false }),
    speakerId: t.int({ required: false }),
    name: t.string({ defaultValue: '' }),
    role: t.string({ defaultValue: '' }),
    company: t.string({ defaultValue: '' }),
    biography: t.string({ defaultValue: '' }),
    photo: t.string({ defaultValue: '', description: 'The path of an upload.' }),
  }),
});

export const queries: Queries = (t) => ({
  peopleForPage: editionField(t, {
    type: [PersonType],
    description: 'Up to 20 speakers, and 20 accounts that agree to be seen.',
    role: 'organise',
    args: { query: t.arg.string() },
    resolve: (args, { hub }) => findPeople(hub, args),
  }),
});

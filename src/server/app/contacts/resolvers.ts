import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { fullName } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';
import { PersonCardType } from '#server/app/people/card-type.ts';
import { contactCode, deleteContact, listContacts, saveContactNote } from './contacts.ts';
import type { Contact } from './contacts.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { swapContact } from './swap.ts';

const ContactType = builder.objectRef<Contact>('Contact').implement({
  description: 'A card as it was when it was given.',
  fields: (t) => ({
    id: t.exposeInt('id'),
    accountId: t.exposeInt('personId', { nullable: true }),
    name: t.string({ resolve: (contact) => fullName(contact) }),
    company: t.exposeString('company'),
    role: t.exposeString('role'),
    email: t.exposeString('email', { nullable: true, description: 'Null unless it was shared.' }),
    message: t.exposeString('message', { description: 'What came with the card.' }),
    note: t.exposeString('note', { description: 'Only its holder sees it.' }),
    at: t.field({ type: 'Instant', resolve: ({ at }) => toIso(at) }),
    profile: t.expose('profile', {
      type: PersonCardType,
      nullable: true,
      description: 'Null unless the viewer can find them in the directory.',
    }),
  }),
});

const SwapInput = builder.inputType('ContactSwap', {
  fields: (t) => ({
    scanId: t.id({ description: 'Made by the device. A scan sent again changes nothing.' }),
    readings: t.stringList(),
    scannedAt: t.field({ type: 'Instant' }),
    givesCard: t.boolean({ description: 'Whether the other gets the viewer’s card and email.' }),
    contactMessage: t.string({ defaultValue: '' }),
    contactNote: t.string({ defaultValue: '' }),
  }),
});

const ContactList = pageType<Contact>(ContactType);

export const queries: Queries = (t) => ({
  contacts: editionField(t, {
    type: ContactList,
    description: 'The viewer’s own, newest first.',
    role: 'member',
    args: {
      query: t.arg.string({ required: false }),
      after: t.arg.string({ required: false }),
    },
    resolve: (input, { hub, viewer }) => listContacts(hub, viewer, input),
  }),
  myContactCode: editionField(t, {
    type: 'String',
    description: 'Whoever scans it gets the viewer’s card. It admits nobody.',
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => contactCode(hub, viewer, editionId, 'current'),
  }),
});

export const mutations: Mutations = (t) => ({
  renewContactCode: editionField(t, {
    type: 'String',
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => contactCode(hub, viewer, editionId, 'renewed'),
  }),
  swapContact: editionField(t, {
    type: ContactType,
    nullable: true,
    description: 'Null for a scan sent again after its contact was deleted.',
    role: 'member',
    args: { input: t.arg({ type: SwapInput }) },
    resolve: ({ editionId, input }, { hub, viewer }) => swapContact(hub, viewer, editionId, input),
  }),
  saveContactNote: editionField(t, {
    role: 'member',
    args: {
      id: t.arg.int(),
      note: t.arg.string(),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (input, { hub, viewer }) => saveContactNote(hub, viewer, input),
  }),
  deleteContact: editionField(t, {
    role: 'member',
    args: { id: t.arg.int() },
    resolve: (input, { hub, viewer }) => deleteContact(hub, viewer, input),
  }),
});

import { nameOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { fullName } from '#shared/roster.ts';
import { BOOKING_STATES } from '#shared/workshops.ts';
import { addBooking, listOf, removeBooking, removeWorkshop, saveWorkshop } from './office.ts';
import type { Listed, WorkshopList } from './office.ts';
import { bookTalk, cancelBooking, offersFor, type Offer } from './own.ts';
import type { Workshop } from './stored.ts';

const optional = { nullable: true } as const;
const State = wordsType('BookingState', BOOKING_STATES);

const OfferType = builder.objectRef<Offer>('WorkshopOffer').implement({
  fields: (t) => ({
    talkId: t.exposeInt('talkId'),
    places: t.exposeInt('places'),
    free: t.exposeInt('free'),
    waiting: t.exposeInt('waiting'),
    ticketTypes: t.exposeStringList('ticketTypes', { ...optional, description: 'Null for all.' }),
    releaseMinutes: t.exposeInt('releaseMinutes', optional),
    mayBook: t.exposeBoolean('mayBook'),
    state: t.expose('state', { type: State, ...optional, description: 'The viewer’s.' }),
    position: t.exposeInt('position', { ...optional, description: 'On the waiting list.' }),
  }),
});

const SetupType = builder.objectRef<Workshop>('WorkshopSetup').implement({
  fields: (t) => ({
    places: t.exposeInt('places'),
    ticketTypeIds: t.exposeIntList('ticketTypeIds', optional),
    releaseMinutes: t.exposeInt('releaseMinutes', optional),
  }),
});

const ListedType = builder.objectRef<Listed>('TalkBooking').implement({
  fields: (t) => ({
    ticketId: t.exposeID('ticketId'),
    name: t.string({ resolve: (booking) => fullName(booking) }),
    email: t.exposeString('email', optional),
    state: t.expose('state', { type: State }),
    arrived: t.exposeBoolean('arrived'),
  }),
});

const ChoiceType = builder
  .objectRef<WorkshopList['ticketTypes'][number]>('WorkshopTicketType')
  .implement({
    fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }),
  });

const ListType = builder.objectRef<WorkshopList>('WorkshopList').implement({
  fields: (t) => ({
    setup: t.expose('workshop', {
      type: SetupType,
      ...optional,
      description: 'Null for a talk that is open to all.',
    }),
    people: t.expose('people', { type: [ListedType] }),
    ticketTypes: t.expose('ticketTypes', { type: [ChoiceType] }),
  }),
});

const SetupInput = builder.inputType('WorkshopInput', {
  fields: (t) => ({
    places: t.int(),
    ticketTypeIds: t.intList({ required: false }),
    releaseMinutes: t.int({ required: false }),
  }),
});

export const queries: Queries = (t) => ({
  workshops: editionField(t, {
    type: [OfferType],
    description: 'The talks that have to be booked.',
    role: 'member',
    resolve: ({ editionId }, { hub, viewer }) => offersFor(hub, viewer, editionId),
  }),
  workshopList: editionField(t, {
    type: ListType,
    role: 'organise',
    args: { talkId: t.arg.int() },
    resolve: (ref, { hub }) => listOf(hub, ref),
  }),
});

export const mutations: Mutations = (t) => {
  const talk = { talkId: t.arg.int() };
  const ticket = { ...talk, ticketId: t.arg.id() };
  const subject = nameOf('talks', 'title', 'talkId');
  return {
    bookTalk: editionField(t, {
      type: State,
      description: 'Takes a place or, with none free, joins the waiting list.',
      role: 'member',
      args: talk,
      resolve: (ref, { hub, viewer }) => bookTalk(hub, viewer, ref),
    }),
    cancelTalkBooking: editionField(t, {
      role: 'member',
      args: talk,
      resolve: (ref, { hub, viewer }) => cancelBooking(hub, viewer, ref),
    }),
    setWorkshop: editionField(t, {
      role: 'organise',
      audit: 'setWorkshop',
      subject,
      args: {
        ...talk,
        input: t.arg({ type: SetupInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (input, { hub }) => saveWorkshop(hub, input),
    }),
    removeWorkshop: editionField(t, {
      role: 'organise',
      audit: 'removeWorkshop',
      subject,
      args: talk,
      resolve: (ref, { hub }) => removeWorkshop(hub, ref),
    }),
    addTalkBooking: editionField(t, {
      type: State,
      role: 'organise',
      audit: 'addTalkBooking',
      subject,
      args: ticket,
      resolve: (input, { hub }) => addBooking(hub, input),
    }),
    removeTalkBooking: editionField(t, {
      role: 'organise',
      audit: 'removeTalkBooking',
      subject,
      args: ticket,
      resolve: (input, { hub }) => removeBooking(hub, input),
    }),
  };
};

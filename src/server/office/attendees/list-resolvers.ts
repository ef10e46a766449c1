import { personOf } from '#server/core/audit/subjects.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { TicketStatusType, wordsType } from '#server/platform/graphql/words.ts';
import { ATTENDEE_ORDERS } from '#shared/attendees.ts';
import type { FieldValues } from '#shared/fields.ts';
import { listAttendees, type Attendee, type AttendeePage } from './list.ts';
import { instantOrNull } from './retention-resolvers.ts';
import { addAttendee, editAttendee } from './save.ts';

const nullable = { nullable: true } as const;
const optional = { required: false } as const;

const AttendeeType = builder.objectRef<Attendee>('Attendee').implement({
  description: 'A ticket as its organiser sees it.',
  fields(t) {
    const time = (name: Extract<keyof Attendee, `${string}At`>, description: string) =>
      t.field({
        type: 'Instant',
        ...nullable,
        description,
        resolve: (row) => instantOrNull(row[name]),
      });
    return {
      id: t.exposeID('id'),
      code: t.exposeString('code'),
      firstName: t.exposeString('firstName', nullable),
      lastName: t.exposeString('lastName', nullable),
      email: t.exposeString('email', nullable),
      company: t.exposeString('company', nullable),
      role: t.exposeString('role', nullable),
      note: t.exposeString('note', nullable),
      ticketTypeId: t.exposeInt('ticketTypeId', nullable),
      ticketType: t.exposeString('ticketType', nullable),
      status: t.expose('status', { type: TicketStatusType }),
      custom: t.field({
        type: 'FieldValues',
        resolve: (row) => JSON.parse(row.custom) as FieldValues,
      }),
      hasAccount: t.boolean({ resolve: ({ accountId }) => accountId !== null }),
      arrivedAt: time('arrivedAt', 'Its first entry.'),
      mailedAt: time('mailedAt', 'When its present code went to its present address.'),
      mailWaits: t.boolean({ resolve: ({ unsent }) => unsent?.error === null }),
      mailRefusal: t.string({ ...nullable, resolve: ({ unsent }) => unsent?.error }),
      certificateMailedAt: time('certificateMailedAt', 'To its present address.'),
    };
  },
});

const TicketTypeType = builder
  .objectRef<AttendeePage['ticketTypes'][number]>('AttendeeTicketType')
  .implement({ fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }) });

const PageType = builder.objectRef<AttendeePage>('AttendeePage').implement({
  fields: (t) => ({
    attendees: t.expose('attendees', { type: [AttendeeType] }),
    page: t.exposeInt('page', { description: 'The last one, if a later one was asked for.' }),
    matching: t.exposeInt('matching'),
    all: t.exposeInt('all'),
    ticketTypes: t.expose('ticketTypes', { type: [TicketTypeType] }),
  }),
});

export const FilterInput = builder.inputType('AttendeeFilter', {
  fields: (t) => ({
    search: t.string({ ...optional, description: 'Words of a name, email or company, or a code.' }),
    ticketTypeId: t.int(optional),
    status: t.field({ type: TicketStatusType, ...optional }),
    arrived: t.boolean(optional),
    hasAccount: t.boolean(optional),
    mailed: t.boolean(optional),
    duplicate: t.boolean({ ...optional, description: 'Another ticket has its name and email.' }),
    day: t.string({ ...optional, description: 'YYYY-MM-DD: the day that `arrived` is about.' }),
    checkpointId: t.int({ ...optional, description: 'The place that `arrived` is about.' }),
    field: t.string({ ...optional, description: 'The key of a field that has `value`, or any.' }),
    value: t.string(optional),
    unfilled: t.boolean({ ...optional, description: 'That field has no value.' }),
  }),
});

const AttendeeInput = builder.inputType('AttendeeInput', {
  description: 'A field that is left out stays as it is; null empties it.',
  fields: (t) => ({
    firstName: t.string(optional),
    lastName: t.string(optional),
    email: t.string(optional),
    company: t.string(optional),
    role: t.string(optional),
    note: t.string(optional),
    custom: t.field({ type: 'FieldValues', ...optional }),
    ticketTypeId: t.int(optional),
    status: t.field({ type: TicketStatusType, ...optional }),
  }),
});

const OrderType = wordsType('AttendeeOrder', ATTENDEE_ORDERS);

export const queries: Queries = (t) => ({
  attendees: editionField(t, {
    type: PageType,
    role: 'organise',
    args: {
      filter: t.arg({ type: FilterInput, defaultValue: {} }),
      order: t.arg({ type: OrderType, defaultValue: 'name' }),
      page: t.arg.int({ defaultValue: 1 }),
    },
    resolve: ({ editionId, ...request }, { hub }) => listAttendees(hub, editionId, request),
  }),
});

export const mutations: Mutations = (t) => ({
  addAttendee: editionField(t, {
    type: 'ID',
    description: 'Makes a ticket and, with `mail`, sends it to its address.',
    role: 'organise',
    audit: 'addAttendee',
    args: {
      input: t.arg({ type: AttendeeInput }),
      mail: t.arg.boolean({ defaultValue: false }),
    },
    resolve: ({ editionId, ...request }, { hub }) => addAttendee(hub, editionId, request),
  }),

  editAttendee: editionField(t, {
    description: 'Unlike editTicket, it is not taken back when a rehearsal ends.',
    role: 'organise',
    audit: 'editAttendee',
    subject: personOf('tickets', 'ticketId'),
    args: {
      ticketId: t.arg.id(),
      input: t.arg({ type: AttendeeInput }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: ({ editionId, ...request }, { hub, viewer }) =>
      editAttendee(hub, viewer, editionId, request),
  }),
});

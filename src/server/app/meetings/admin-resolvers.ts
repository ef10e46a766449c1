import { PersonCardType } from '#server/app/people/card-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import {
  editionFeed,
  editionField,
  type Mutations,
  type Queries,
  type Subscriptions,
} from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { feedOf } from '#server/platform/pubsub-feed.ts';
import type { MeetingPeriod } from '#shared/meetings.ts';
import { listBookings, loadOf } from './bookings.ts';
import type { Booking, Load, SlotLoad } from './bookings.ts';
import { bookingsTopic } from './change.ts';
import { planOf, type Plan } from './plan.ts';
import { cancelBooking, saveSetup } from './setup.ts';
import { AreaType, Placed, State, Timed } from './types.ts';

const maybe = { required: false } as const;

const PeriodType = builder.objectRef<MeetingPeriod>('MeetingPeriod').implement({
  description: "Its times are HH:MM, on the site's clock.",
  fields: (t) => ({
    day: t.expose('day', { type: 'Day' }),
    opensAt: t.exposeString('opensAt'),
    closesAt: t.exposeString('closesAt'),
  }),
});

const SetupType = builder.objectRef<Plan>('MeetingSetup').implement({
  fields: (t) => ({
    version: t.exposeInt('version'),
    periods: t.expose('periods', { type: [PeriodType] }),
    areas: t.expose('areas', { type: [AreaType] }),
    slotMinutes: t.exposeInt('slotMinutes'),
    mostOpen: t.exposeInt('mostOpen', { description: 'Unanswered requests sent by one person.' }),
    answerHours: t.exposeInt('answerHours'),
    allowsFree: t.exposeBoolean('allowsFree'),
  }),
});

const PeriodInput = builder.inputType('MeetingPeriodInput', {
  fields: (t) => ({ day: t.string(), opensAt: t.string(), closesAt: t.string() }),
});

const AreaInput = builder.inputType('MeetingAreaInput', {
  fields: (t) => ({ id: t.int(maybe), name: t.string(), tables: t.int() }),
});

const SetupInput = builder.inputType('MeetingSetupInput', {
  fields: (t) => ({
    periods: t.field({ type: [PeriodInput] }),
    areas: t.field({ type: [AreaInput], description: 'Those left out are deleted.' }),
    slotMinutes: t.int(),
    mostOpen: t.int(),
    answerHours: t.int(),
    allowsFree: t.boolean(),
  }),
});

const SlotLoadType = builder.objectRef<SlotLoad>('MeetingSlotLoad').implement({
  interfaces: [Timed],
  fields: (t) => ({
    booked: t.exposeInt('booked', { description: 'Tables, by confirmed meetings.' }),
    held: t.exposeInt('held', { description: 'Tables, by pending requests.' }),
  }),
});

const CountType = builder.objectRef<Load['counts'][number]>('MeetingCount').implement({
  fields: (t) => ({ state: t.expose('state', { type: State }), count: t.exposeInt('count') }),
});

const LoadType = builder.objectRef<Load>('MeetingLoad').implement({
  fields: (t) => ({
    counts: t.expose('counts', { type: [CountType] }),
    slots: t.expose('slots', { type: [SlotLoadType] }),
    tables: t.exposeInt('tables'),
    offSchedule: t.exposeInt('offSchedule', {
      description: 'Bookings to come that were made for a slot which no longer exists.',
    }),
  }),
});

const BookingType = builder.objectRef<Booking>('MeetingBooking').implement({
  interfaces: [Timed, Placed],
  fields: (t) => ({
    people: t.expose('people', { type: [PersonCardType] }),
    offSchedule: t.exposeBoolean('offSchedule'),
  }),
});

const PageType = pageType(BookingType);

export const queries: Queries = (t) => ({
  meetingSetup: editionField(t, {
    type: SetupType,
    role: 'organise',
    async resolve({ editionId }, { hub }) {
      return planOf(hub.db, editionId);
    },
  }),
  meetingLoad: editionField(t, {
    type: LoadType,
    role: 'organise',
    resolve: ({ editionId }, { hub }) => loadOf(hub, editionId),
  }),
  meetingBookings: editionField(t, {
    type: PageType,
    description: 'By time.',
    role: 'organise',
    args: {
      state: t.arg({ type: State, ...maybe }),
      after: t.arg.string(maybe),
    },
    resolve: (args, { hub }) => listBookings(hub, args),
  }),
});

export const mutations: Mutations = (t) => ({
  saveMeetingSetup: editionField(t, {
    type: 'Int',
    description: 'Returns how many bookings were moved to another table.',
    role: 'organise',
    audit: 'saveMeetingSetup',
    args: {
      version: t.arg.int({ description: 'That of the set-up which was edited.' }),
      input: t.arg({ type: SetupInput }),
    },
    resolve: (args, { hub }) => saveSetup(hub, args),
  }),
  cancelMeetingBooking: editionField(t, {
    role: 'organise',
    audit: 'cancelMeetingBooking',
    args: { id: t.arg.int() },
    resolve: (args, { hub }) => cancelBooking(hub, args),
  }),
});

export const subscriptions: Subscriptions = (t) => ({
  meetingBookingsChanged: editionFeed(t, {
    role: 'organise',
    async subscribe({ editionId }, { hub }) {
      return feedOf(hub.pubsub, bookingsTopic(editionId));
    },
  }),
});

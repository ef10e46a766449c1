import { PersonCardType } from '#server/app/people/card-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { feedOf } from '#server/platform/pubsub-feed.ts';
import type { MeetingPeriod } from '#shared/meetings.ts';
import { listBookings, loadOf } from './bookings.ts';
import type { Booking, BookingPage, Load, SlotLoad } from './bookings.ts';
import { bookingsTopic } from './change.ts';
import { planOf, requireOrganiser, type Plan } from './plan.ts';
import { cancelBooking, saveSetup } from './setup.ts';
import { AreaType, Placed, State, Timed } from './types.ts';

const maybe = { required: false } as const;
const authScopes = { account: true };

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

const PageType = builder.objectRef<BookingPage>('MeetingBookingPage').implement({
  fields: (t) => ({
    items: t.expose('items', { type: [BookingType] }),
    next: t.exposeString('next', { nullable: true, description: 'The `after` of the next page.' }),
  }),
});

builder.queryFields((t) => ({
  meetingSetup: t.field({
    type: SetupType,
    authScopes,
    args: { editionId: t.arg.int() },
    async resolve(_root, { editionId }, { hub, viewer }) {
      await requireOrganiser(hub.db, viewer, editionId);
      return planOf(hub.db, editionId);
    },
  }),
  meetingLoad: t.field({
    type: LoadType,
    authScopes,
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => loadOf(hub, viewer, editionId),
  }),
  meetingBookings: t.field({
    type: PageType,
    description: 'By time.',
    authScopes,
    args: {
      editionId: t.arg.int(),
      state: t.arg({ type: State, ...maybe }),
      after: t.arg.string(maybe),
    },
    resolve: (_root, args, { hub, viewer }) => listBookings(hub, viewer, args),
  }),
}));

builder.mutationFields((t) => ({
  saveMeetingSetup: t.int({
    description: 'Returns how many bookings were moved to another table.',
    authScopes,
    args: {
      editionId: t.arg.int(),
      version: t.arg.int({ description: 'That of the set-up which was edited.' }),
      input: t.arg({ type: SetupInput }),
    },
    resolve: (_root, args, { hub, viewer }) => saveSetup(hub, viewer, args),
  }),
  cancelMeetingBooking: t.boolean({
    authScopes,
    args: { editionId: t.arg.int(), id: t.arg.int() },
    resolve: (_root, args, { hub, viewer }) => cancelBooking(hub, viewer, args).then(() => true),
  }),
}));

builder.subscriptionField('meetingBookingsChanged', (t) =>
  t.boolean({
    authScopes,
    args: { editionId: t.arg.int() },
    async subscribe(_root, { editionId }, { hub, viewer }) {
      await requireOrganiser(hub.db, viewer, editionId);
      return feedOf(hub.pubsub, bookingsTopic(editionId));
    },
    resolve: () => true,
  }),
);

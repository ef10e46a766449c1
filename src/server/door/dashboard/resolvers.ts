import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { fullName } from '#shared/roster.ts';
import { dashboardOf } from './dashboard.ts';
import type { ArrivalSlot, Dashboard, Occupancy, Turnout } from './dashboard.ts';
import { noShows, type NoShow } from './no-shows.ts';
import { testBadgeOf } from './test-badge.ts';

const TurnoutType = builder.objectRef<Turnout>('Turnout').implement({
  fields: (t) => ({
    ticketType: t.exposeString('ticketType', { nullable: true }),
    expected: t.exposeInt('expected', {
      description: 'Those who came that day, and the no-shows.',
    }),
    checkedIn: t.exposeInt('checkedIn', { description: 'Tickets with an entry that day.' }),
    noShows: t.exposeInt('noShows', { description: 'Valid for that day, with no entry on it.' }),
  }),
});

const SlotType = builder.objectRef<ArrivalSlot>('ArrivalSlot').implement({
  description: 'A quarter of an hour, and how many people had their first entry of the day in it.',
  fields: (t) => ({
    from: t.expose('from', { type: 'Instant' }),
    arrivals: t.exposeInt('arrivals'),
  }),
});

const OccupancyType = builder.objectRef<Occupancy>('RoomOccupancy').implement({
  fields: (t) => ({
    checkpointId: t.exposeInt('checkpointId'),
    name: t.exposeString('name'),
    inside: t.exposeInt('inside'),
    capacity: t.exposeInt('capacity', { nullable: true }),
  }),
});

const DashboardType = builder.objectRef<Dashboard>('Dashboard').implement({
  fields: (t) => ({
    days: t.expose('days', {
      type: ['Day'],
      description: "The edition's and those with scans, oldest first.",
    }),
    day: t.expose('day', { type: 'Day', description: 'The day of the figures.' }),
    arrivals: t.expose('arrivals', { type: [SlotType] }),
    total: t.expose('total', { type: TurnoutType }),
    visitors: t.exposeInt('visitors', { description: 'Those who came on any day.' }),
    byType: t.expose('byType', { type: [TurnoutType] }),
    rooms: t.expose('rooms', { type: [OccupancyType] }),
  }),
});

const NoShowType = builder.objectRef<NoShow>('NoShow').implement({
  fields: (t) => ({
    name: t.string({ resolve: fullName }),
    email: t.exposeString('email', { nullable: true }),
    company: t.exposeString('company', { nullable: true }),
    ticketType: t.exposeString('ticketType', { nullable: true }),
  }),
});

const NoShowPageType = pageType(NoShowType);

export const queries: Queries = (t) => ({
  dashboard: editionField(t, {
    type: DashboardType,
    description: '`day` is YYYY-MM-DD; left out, it is the latest with scans.',
    role: 'organise',
    args: { day: t.arg.string({ required: false }) },
    resolve: ({ editionId, day }, { hub }) => dashboardOf(hub, editionId, day),
  }),

  noShows: editionField(t, {
    type: NoShowPageType,
    description: 'A page of the valid tickets that have no entry: on `day`, or else at all.',
    role: 'organise',
    args: { after: t.arg.string({ required: false }), day: t.arg.string({ required: false }) },
    resolve: ({ editionId, after, day }, { hub }) => noShows(hub, editionId, after, day),
  }),

  testBadge: editionField(t, {
    type: 'BadgeContent',
    description: 'A badge in the default design whose code admits nobody.',
    role: 'workDesk',
    resolve: ({ editionId }, { hub }) => testBadgeOf(hub, editionId),
  }),
});

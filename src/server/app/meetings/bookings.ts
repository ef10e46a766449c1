// What the organiser sees: who meets, when and where. Never a message or an email.
import { cardsOf, type PersonCard } from '#server/app/people/cards.ts';
import type { Hub } from '#server/platform/hub.ts';
import { isLive, overlapping, type MeetingState } from '#shared/meetings.ts';
import type { Page } from '#shared/paging.ts';
import type { Span } from '#shared/programme.ts';
import { Refusal } from '#shared/refusal.ts';
import { onwards, tableUse } from './holds.ts';
import { planOf } from './plan.ts';
import { withMembers, type Meeting } from './stored.ts';

const PAGE = 50;

export type SlotLoad = Span & { booked: number; held: number };

export interface Load {
  counts: { state: MeetingState; count: number }[];
  slots: SlotLoad[];
  tables: number;
  /** Bookings to come that were made for a slot which no longer exists. */
  offSchedule: number;
}

export async function loadOf({ db, clock }: Hub, editionId: number): Promise<Load> {
  const { slots, areas } = await planOf(db, editionId);
  const meetings = db
    .selectFrom('meetings')
    .select(({ fn }) => ['state', fn.countAll<number>().as('count')])
    .where('editionId', '=', editionId)
    .where('replaces', 'is', null)
    .groupBy('state');
  const ahead = await meetings
    .select(['startsAt', 'endsAt'])
    .where('kind', '<>', 'free')
    .where('endsAt', '>', clock())
    .groupBy(['startsAt', 'endsAt'])
    .execute();
  const ends = new Map(slots.map(({ startsAt, endsAt }) => [startsAt, endsAt]));
  const use = await tableUse(db, { editionId }, onwards(0));
  return {
    counts: await meetings.execute(),
    tables: areas.reduce((sum, { tables }) => sum + tables, 0),
    offSchedule: ahead
      .filter((row) => isLive(row) && ends.get(row.startsAt) !== row.endsAt)
      .reduce((sum, { count }) => sum + count, 0),
    slots: slots.map((slot) => {
      const rows = use.filter(overlapping(slot));
      const count = (some: typeof rows): number =>
        new Set(some.flatMap(({ areaId, tables }) => tables.map((at) => `${areaId} ${at}`))).size;
      const booked = count(rows.filter(({ state }) => state === 'confirmed'));
      return { ...slot, booked, held: count(rows) - booked };
    }),
  };
}

export type Booking = Meeting & { people: PersonCard[]; offSchedule: boolean };

/** In order of time. */
export async function listBookings(
  hub: Hub,
  input: { editionId: number; state?: MeetingState | null; after?: string | null },
  size = PAGE,
): Promise<Page<Booking>> {
  const { db } = hub;
  const { editionId, state, after } = input;
  if (after && !/^\d{1,15} \d{1,9}$/.test(after)) throw new Refusal('error.invalid_request');
  const [start = 0, id = 0] = after ? after.split(' ').map(Number) : [];
  const all = db
    .selectFrom('meetings')
    .selectAll()
    .where('editionId', '=', editionId)
    .where('replaces', 'is', null);
  const rows = await (state ? all.where('state', '=', state) : all)
    .where((eb) => eb(eb.refTuple('startsAt', 'id'), '>', eb.tuple(start, id)))
    .orderBy('startsAt')
    .orderBy('id')
    .limit(size + 1)
    .execute();
  const meetings = await withMembers(db, rows.slice(0, size));
  const cards = await cardsOf(
    hub,
    meetings.flatMap(({ members }) => members.map(({ accountId }) => accountId)),
  );
  const { slots } = await planOf(db, editionId);
  const ends = new Map(slots.map(({ startsAt, endsAt }) => [startsAt, endsAt]));
  const last = rows.length > size ? meetings.at(-1) : undefined;
  return {
    items: meetings.map((meeting) => ({
      ...meeting,
      people: meeting.members.flatMap(({ accountId }) => cards.get(accountId) ?? []),
      offSchedule:
        meeting.kind !== 'free' &&
        isLive(meeting) &&
        meeting.endsAt > hub.clock() &&
        ends.get(meeting.startsAt) !== meeting.endsAt,
    })),
    next: last ? `${last.startsAt} ${last.id}` : null,
  };
}

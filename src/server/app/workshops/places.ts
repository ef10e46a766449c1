// Who has a place. Every change holds the edition's lock, so no place is given twice.
import { notify } from '#server/app/notifications/notify.ts';
import { changeRoster, type RosterChange } from '#server/door/roster/tickets/changes.ts';
import type { Hooks } from '#server/platform/hooks.ts';
import type { Hub } from '#server/platform/hub.ts';
import { Refusal } from '#shared/refusal.ts';
import { WORKSHOP_LIMITS, type BookingState } from '#shared/workshops.ts';
import {
  bookingsOf,
  isOpen,
  requireWorkshop,
  workshopsOf,
  type Booking,
  type Workshop,
} from './stored.ts';

export interface Seating extends RosterChange {
  workshop: Workshop;
  now: number;
}

export interface TalkRef {
  editionId: number;
  talkId: number;
}

/** Afterwards, the waiting list moves up into whatever places are free. */
export function changeWorkshop<T>(
  hub: Hub,
  { editionId, talkId }: TalkRef,
  work: (seating: Seating) => Promise<T>,
): Promise<T> {
  return changeRoster(hub, editionId, async (change) => {
    const seating = {
      ...change,
      workshop: await requireWorkshop(change.db, editionId, talkId),
      now: hub.clock(),
    };
    const result = await work(seating);
    await moveUp(seating);
    return result;
  });
}

export function tell(
  { db, workshop }: Seating,
  { id, accountId }: Pick<Booking, 'id' | 'accountId'>,
  kind: 'placed' | 'released' | 'removed',
): Promise<void> {
  const { editionId, talkId, title } = workshop;
  return notify(db, accountId === null ? [] : [accountId], {
    editionId,
    modules: ['TIMETABLE'],
    category: 'timetable',
    tag: `booking ${id} ${kind}`,
    path: `/speech/${talkId}`,
    write: (t) => ({
      title: t(`workshops.notice.${kind}`, { title }),
      body: t(`workshops.notice.${kind}Text`),
    }),
  });
}

export async function unbook({ db, touch }: RosterChange, bookings: Booking[]): Promise<void> {
  for (const { id, ticketId, state } of bookings) {
    await db.deleteFrom('talkBookings').where('id', '=', id).execute();
    if (state === 'booked') await touch(ticketId);
  }
}

/** A cancelled ticket loses its booking here. Returns how the list then stands. */
async function moveUp(seating: Seating): Promise<Booking[]> {
  const { db, touch, workshop, now } = seating;
  const all = await bookingsOf(db, workshop.talkId);
  if (!isOpen(workshop, now)) return all;
  await unbook(
    seating,
    all.filter(({ status }) => status === 'cancelled'),
  );
  const list = all.filter(({ status }) => status !== 'cancelled');
  const free = workshop.places - list.filter(({ state }) => state === 'booked').length;
  for (const booking of list
    .filter(({ state }) => state === 'waiting')
    .slice(0, Math.max(0, free))) {
    booking.state = 'booked';
    await db
      .updateTable('talkBookings')
      .set({ state: 'booked' })
      .where('id', '=', booking.id)
      .execute();
    await touch(booking.ticketId);
    await tell(seating, booking, 'placed');
  }
  return list;
}

/** A place on a waiting list counts too, since it may become a booking with nobody asked. */
async function requireNoClash({ db, workshop }: Seating, ticketId: string): Promise<void> {
  const { talkId, startsAt, endsAt } = workshop;
  if (startsAt === null || endsAt === null) return;
  const other = await db
    .selectFrom('talkBookings')
    .innerJoin('talks', 'talks.id', 'talkBookings.talkId')
    .select('title')
    .where((eb) => eb.and({ ticketId, cancelled: 0 }))
    .where('talkId', '<>', talkId)
    .where('startsAt', '<', endsAt)
    .where('endsAt', '>', startsAt)
    .executeTakeFirst();
  if (other) throw new Refusal('error.workshop_clash', other);
}

/** Gives a ticket a place or, with none free, puts it last on the waiting list. Doing it again changes nothing. */
export async function book(
  seating: Seating,
  ticketId: string,
): Promise<{ id: number; state: BookingState }> {
  const { db, touch, workshop, now } = seating;
  if (!isOpen(workshop, now)) throw new Refusal('error.workshop_closed');
  const list = await moveUp(seating);
  const own = list.find((booking) => booking.ticketId === ticketId);
  if (own) return own;
  await requireNoClash(seating, ticketId);
  if (list.length >= workshop.places + WORKSHOP_LIMITS.waiting)
    throw new Refusal('error.waiting_list_full');
  const state = list.length < workshop.places ? 'booked' : 'waiting';
  if (state === 'booked') await touch(ticketId);
  return db
    .insertInto('talkBookings')
    .values({ talkId: workshop.talkId, ticketId, state, at: now })
    .returning(['id', 'state'])
    .executeTakeFirstOrThrow();
}

/** The ticket that is kept takes the other's bookings, and of two for one talk the earlier. */
export const carryBookings: Hooks['ticketsMerged'] = async (hub, { editionId, keep, drop }) => {
  const dropped = await hub.db
    .selectFrom('talkBookings')
    .select('talkId')
    .where('ticketId', '=', drop)
    .execute();
  for (const { talkId } of dropped) {
    await changeWorkshop(hub, { editionId, talkId }, async (seating) => {
      const [first, ...later] = (await bookingsOf(seating.db, talkId)).filter(
        ({ ticketId }) => ticketId === keep || ticketId === drop,
      );
      await unbook(seating, later);
      await seating.db
        .updateTable('talkBookings')
        .set({ ticketId: keep })
        .where('id', '=', first?.id ?? 0)
        .execute();
      for (const ticketId of [keep, drop]) await seating.touch(ticketId);
    });
  }
};

/** Frees the places of tickets that were cancelled, which can happen in many ways. */
export async function freeCancelled(hub: Hub): Promise<void> {
  const held = await hub.db
    .selectFrom('talkBookings')
    .innerJoin('tickets', 'tickets.id', 'talkBookings.ticketId')
    .select(['editionId', 'talkId'])
    .distinct()
    .where('status', '=', 'cancelled')
    .execute();
  for (const ref of held) {
    const [workshop] = await workshopsOf(hub.db, ref.editionId, ref.talkId);
    if (workshop && isOpen(workshop, hub.clock())) await changeWorkshop(hub, ref, async () => {});
  }
}

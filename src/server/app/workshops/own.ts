// An attendee's side of booking.
import { ticketsHeldBy } from '#server/app/profiles/tickets.ts';
import { setSaved } from '#server/app/programme/agenda/agenda.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer, Member } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';
import type { BookingState } from '#shared/workshops.ts';
import { book, changeWorkshop, unbook, type TalkRef } from './places.ts';
import { allows, bookingsOf, workshopsOf } from './stored.ts';

export interface Offer {
  talkId: number;
  places: number;
  free: number;
  waiting: number;
  /** Null for all. */
  ticketTypes: string[] | null;
  releaseMinutes: number | null;
  mayBook: boolean;
  state: BookingState | null;
  /** On the waiting list, from 1. */
  position: number | null;
}

/** An account may hold colleagues' tickets after its own, and does not book with those. */
async function ownTickets(db: Db, member: Member): ReturnType<typeof ticketsHeldBy> {
  const held = (await ticketsHeldBy(db, member)).filter(({ status }) => status !== 'cancelled');
  return held.filter((ticket) => fullName(ticket) === fullName(held[0] ?? ticket));
}

export async function offersFor(
  { db }: Hub,
  { accountId }: AccountViewer,
  editionId: number,
): Promise<Offer[]> {
  const workshops = await workshopsOf(db, editionId);
  if (workshops.length === 0) return [];
  const tickets = await ownTickets(db, { accountId, editionId });
  const types = await db
    .selectFrom('ticketTypes')
    .select(['id', 'name'])
    .where('editionId', '=', editionId)
    .orderBy('name')
    .execute();
  const counts = await db
    .selectFrom('talkBookings')
    .select(({ fn }) => ['talkId', 'state', fn.countAll<number>().as('count')])
    .where(
      'talkId',
      'in',
      db.selectFrom('workshops').select('talkId').where('editionId', '=', editionId),
    )
    .groupBy(['talkId', 'state'])
    .execute();
  const own = await db
    .selectFrom('talkBookings as own')
    .select(['talkId', 'state'])
    .select(({ selectFrom }) =>
      selectFrom('talkBookings as ahead')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('ahead.talkId', '=', 'own.talkId')
        .whereRef('ahead.id', '<=', 'own.id')
        .where('ahead.state', '=', 'waiting')
        .as('position'),
    )
    .where('ticketId', 'in', ['', ...tickets.map(({ id }) => id)])
    .orderBy('id')
    .execute();
  return workshops.map((workshop) => {
    const { talkId, places, ticketTypeIds, releaseMinutes, checkpointId } = workshop;
    const count = (state: BookingState): number =>
      counts.find((row) => row.talkId === talkId && row.state === state)?.count ?? 0;
    const mine = own.find((row) => row.talkId === talkId);
    return {
      talkId,
      places,
      free: Math.max(0, places - count('booked')),
      waiting: count('waiting'),
      ticketTypes:
        ticketTypeIds &&
        types.filter(({ id }) => ticketTypeIds.includes(id)).map(({ name }) => name),
      releaseMinutes: checkpointId === null ? null : releaseMinutes,
      mayBook: tickets.some((ticket) => ticket.status === 'valid' && allows(workshop, ticket)),
      state: mine?.state ?? null,
      position: mine?.state === 'waiting' ? mine.position : null,
    };
  });
}

/** It joins their agenda too, so that they are reminded of it, and told if it moves. */
export async function bookTalk(
  hub: Hub,
  viewer: AccountViewer,
  ref: TalkRef,
): Promise<BookingState> {
  const { state } = await changeWorkshop(hub, ref, async (seating) => {
    const { db, workshop } = seating;
    const tickets = await ownTickets(db, { accountId: viewer.accountId, editionId: ref.editionId });
    const valid = tickets.filter(({ status }) => status === 'valid');
    const listed = new Set((await bookingsOf(db, ref.talkId)).map(({ ticketId }) => ticketId));
    const ticket =
      tickets.find(({ id }) => listed.has(id)) ?? valid.find((one) => allows(workshop, one));
    if (!ticket)
      throw new Refusal(
        valid.length > 0 ? 'error.workshop_other_ticket' : 'error.workshop_no_ticket',
      );
    return book(seating, ticket.id);
  });
  await setSaved(hub, viewer, { ...ref, saved: true });
  return state;
}

export const cancelBooking = (
  hub: Hub,
  { accountId }: AccountViewer,
  ref: TalkRef,
): Promise<void> =>
  changeWorkshop(hub, ref, async (seating) => {
    const tickets = await ownTickets(seating.db, { accountId, editionId: ref.editionId });
    const list = await bookingsOf(seating.db, ref.talkId);
    await unbook(
      seating,
      list.filter(({ ticketId }) => tickets.some(({ id }) => id === ticketId)),
    );
  });

// The organiser's side of booking.
import { z } from 'zod';
import { requireTalk } from '#server/app/programme/access.ts';
import { changeProgramme } from '#server/app/programme/changes.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { ExportTable } from '#server/formats/table/export-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import type { ExportParams } from '#shared/export.ts';
import { rowId } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { workshopInput, type BookingState } from '#shared/workshops.ts';
import { arrivalsAt } from './door.ts';
import { book, changeWorkshop, tell, unbook, type TalkRef } from './places.ts';
import { bookingsOf, requireWorkshop, workshopsOf, type Booking, type Workshop } from './stored.ts';

export type Listed = Booking & { arrived: boolean };

export interface WorkshopList {
  workshop: Workshop | null;
  /** Those with a place, then the waiting list in its order. */
  people: Listed[];
  ticketTypes: { id: number; name: string }[];
}

export async function listOf({ db }: Hub, { editionId, talkId }: TalkRef): Promise<WorkshopList> {
  await requireTalk(db, editionId, talkId);
  const [workshop = null] = await workshopsOf(db, editionId, talkId);
  const bookings = (await bookingsOf(db, talkId)).filter(({ status }) => status !== 'cancelled');
  const arrived = workshop && (await arrivalsAt(db, workshop, bookings));
  return {
    workshop,
    people: bookings
      .map((booking) => ({ ...booking, arrived: arrived?.has(booking.ticketId) ?? false }))
      .toSorted((a, b) => a.state.localeCompare(b.state)),
    ticketTypes: await db
      .selectFrom('ticketTypes')
      .select(['id', 'name'])
      .where('editionId', '=', editionId)
      .orderBy('name')
      .execute(),
  };
}

/** Nobody loses a place by this: those of a type that is no longer allowed keep theirs. */
export async function saveWorkshop(
  hub: Hub,
  { input, was, ...ref }: TalkRef & Edited & { input: unknown },
): Promise<void> {
  const given = parseOrRefuse(workshopInput, input);
  await changeProgramme(hub, ref.editionId, async ({ db }) => {
    const { workshop, people, ticketTypes } = await listOf({ ...hub, db }, ref);
    const { places, releaseMinutes, ticketTypeIds: ids } = mergeEdit(workshop, given, was);
    const booked = people.filter(({ state }) => state === 'booked').length;
    if (places < booked) throw new Refusal('error.places_below_booked', { booked });
    const known = ids?.filter((id) => ticketTypes.some((type) => type.id === id));
    if (known?.length === 0) throw new Refusal('error.no_ticket_types');
    const values = { places, releaseMinutes, ticketTypeIds: known ? JSON.stringify(known) : null };
    await db
      .insertInto('workshops')
      .values({ ...ref, ...values })
      .onConflict((conflict) => conflict.column('talkId').doUpdateSet(values))
      .execute();
  });
  await changeWorkshop(hub, ref, async () => {});
}

/** The talk is open to all again, and its list is deleted. */
export async function removeWorkshop(hub: Hub, { editionId, talkId }: TalkRef): Promise<void> {
  await changeRoster(hub, editionId, async (change) => {
    await requireWorkshop(change.db, editionId, talkId);
    await unbook(change, await bookingsOf(change.db, talkId));
  });
  await changeProgramme(hub, editionId, ({ db }) =>
    db.deleteFrom('workshops').where('talkId', '=', talkId).execute(),
  );
}

/** For a ticket of any type, whose holder need have no account. */
export const addBooking = (
  hub: Hub,
  { ticketId, ...ref }: TalkRef & { ticketId: string },
): Promise<BookingState> =>
  changeWorkshop(hub, ref, async (seating) => {
    const ticket = await seating.db
      .selectFrom('tickets')
      .select(['editionId', 'accountId', 'status'])
      .where('id', '=', ticketId)
      .executeTakeFirst();
    if (ticket?.editionId !== ref.editionId) throw new Refusal('error.unknown_ticket');
    if (ticket.status === 'cancelled') throw new Refusal('error.workshop_no_ticket');
    const { id, state } = await book(seating, ticketId);
    if (state === 'booked') await tell(seating, { id, accountId: ticket.accountId }, 'placed');
    if (ticket.accountId !== null)
      await seating.db
        .insertInto('savedTalks')
        .values({ accountId: ticket.accountId, talkId: ref.talkId })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    return state;
  });

export const removeBooking = (
  hub: Hub,
  { ticketId, ...ref }: TalkRef & { ticketId: string },
): Promise<void> =>
  changeWorkshop(hub, ref, async (seating) => {
    const theirs = (await bookingsOf(seating.db, ref.talkId)).filter(
      (one) => one.ticketId === ticketId,
    );
    await unbook(seating, theirs);
    for (const booking of theirs) await tell(seating, booking, 'removed');
  });

/** Takes `talkId`. */
export async function exportBookings(
  hub: Hub,
  editionId: number,
  params: ExportParams,
): Promise<ExportTable> {
  const talkId = parseOrRefuse(z.coerce.number().pipe(rowId), params.talkId);
  const { people } = await listOf(hub, { editionId, talkId });
  return {
    columns: ['firstName', 'lastName', 'email', 'company', 'booking', 'cameIn'],
    words: {
      booking: (t, state) =>
        t(state === 'booked' ? 'workshops.state.booked' : 'workshops.state.waiting'),
    },
    rows: people.map(
      ({ firstName, lastName, email, company, state: booking, arrived: cameIn }) => ({
        values: { firstName, lastName, email, company, booking, cameIn },
      }),
    ),
  };
}

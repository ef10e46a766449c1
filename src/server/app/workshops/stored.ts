import type { Db } from '#server/platform/database/tables.ts';
import { Refusal } from '#shared/refusal.ts';
import type { BookingState } from '#shared/workshops.ts';

export interface Workshop {
  talkId: number;
  editionId: number;
  title: string;
  startsAt: number | null;
  endsAt: number | null;
  cancelled: number;
  /** Its room's. */
  checkpointId: number | null;
  places: number;
  ticketTypeIds: number[] | null;
  releaseMinutes: number | null;
}

export async function workshopsOf(db: Db, editionId: number, talkId?: number): Promise<Workshop[]> {
  const rows = await db
    .selectFrom('workshops')
    .innerJoin('talks', 'talks.id', 'workshops.talkId')
    .leftJoin('rooms', 'rooms.id', 'talks.roomId')
    .selectAll('workshops')
    .select(['title', 'startsAt', 'endsAt', 'cancelled', 'checkpointId'])
    .where('workshops.editionId', '=', editionId)
    .where((eb) => eb.and(talkId === undefined ? [] : [eb('talkId', '=', talkId)]))
    .orderBy('talkId')
    .execute();
  return rows.map((row) => ({
    ...row,
    ticketTypeIds: JSON.parse(row.ticketTypeIds ?? 'null') as number[] | null,
  }));
}

export async function requireWorkshop(
  db: Db,
  editionId: number,
  talkId: number,
): Promise<Workshop> {
  const [workshop] = await workshopsOf(db, editionId, talkId);
  if (!workshop) throw new Refusal('error.not_a_workshop');
  return workshop;
}

export const isOpen = ({ cancelled, endsAt }: Workshop, now: number): boolean =>
  !cancelled && now < (endsAt ?? Infinity);

export const allows = (
  { ticketTypeIds }: Workshop,
  ticket: { ticketTypeId: number | null },
): boolean => ticketTypeIds?.includes(ticket.ticketTypeId ?? 0) ?? true;

export interface Booking {
  id: number;
  ticketId: string;
  state: BookingState;
  at: number;
  accountId: number | null;
  status: string;
  firstName: string | null;
  lastName: string | null;
  email: string | null;
  company: string | null;
}

/** In the order in which they were made. */
export const bookingsOf = (db: Db, talkId: number): Promise<Booking[]> =>
  db
    .selectFrom('talkBookings')
    .innerJoin('tickets', 'tickets.id', 'talkBookings.ticketId')
    .select(['talkBookings.id', 'ticketId', 'state', 'at', 'accountId', 'status'])
    .select(['firstName', 'lastName', 'email', 'company'])
    .where('talkId', '=', talkId)
    .orderBy('talkBookings.id')
    .execute();

// Talks with limited places, which are booked.
import { z } from 'zod';
import { rowId } from './inputs.ts';
import { MINUTE } from './time.ts';

export const BOOKING_STATES = ['booked', 'waiting'] as const;
export type BookingState = (typeof BOOKING_STATES)[number];

export const WORKSHOP_LIMITS = { places: 5000, waiting: 1000, releaseMinutes: 240 } as const;

/** From this long before a workshop, its room's checkpoint asks for a booking. */
export const DOORS_OPEN = 15 * MINUTE;

const upTo = (max: number): z.ZodNumber =>
  z
    .number('error.out_of_range')
    .int('error.out_of_range')
    .min(1, 'error.out_of_range')
    .max(max, 'error.out_of_range');

export const workshopInput = z.object({
  places: upTo(WORKSHOP_LIMITS.places),
  /** Null allows every type. */
  ticketTypeIds: z.array(rowId).min(1, 'error.no_ticket_types').max(1000).nullable().default(null),
  /** Null keeps every place until the end. */
  releaseMinutes: upTo(WORKSHOP_LIMITS.releaseMinutes).nullable().default(null),
});

export const workshopPath = (talkId: number): string => `/admin/programme/bookings/${talkId}`;

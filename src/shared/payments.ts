// Money at the desk. Foyer only records it: it sells nothing and touches no card.
import { z } from 'zod';
import { specialValue, type HasFields, type Holder } from './fields.ts';
import { recordId, requiredText } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { centsIn, MOST_CENTS, PAYMENT_METHODS } from './money.ts';
import type { Payment, StationSetup, TicketStatus } from './roster.ts';

const AMOUNT = 'error.invalid_amount';

export const takingSchema = z.object({
  amount: z.int(AMOUNT).min(1, AMOUNT).max(MOST_CENTS, AMOUNT),
  method: z.enum(PAYMENT_METHODS),
});

export const correctionSchema = z.object({
  correctsId: recordId,
  reason: requiredText(LIMITS.reason),
});

export const paymentRequestSchema = z.union([
  takingSchema.extend({ ticketId: recordId }),
  correctionSchema.extend({ ticketId: recordId }),
]);
export type PaymentRequest = z.infer<typeof paymentRequestSchema>;

type Prices = HasFields & Pick<StationSetup, 'ticketTypes'>;
type Payer = Holder & { status: TicketStatus; payments?: Payment[] };

/** A valid ticket was paid for elsewhere, unless it was here or has an amount due of its own. */
export function priceOf(edition: Prices, ticket: Payer): number {
  const own = centsIn(specialValue(edition, 'amount-due', ticket));
  const paysHere = ticket.status === 'pending' || ticket.payments?.some(({ confirms }) => confirms);
  const type = edition.ticketTypes.find(({ id }) => id === ticket.ticketTypeId);
  return own ?? ((paysHere && type?.price) || 0);
}

export const paidOn = ({ payments = [] }: Pick<Payer, 'payments'>): number =>
  payments.reduce((sum, { amount }) => sum + amount, 0);

export const dueOn = (edition: Prices, ticket: Payer): number =>
  ticket.status === 'cancelled' ? 0 : Math.max(0, priceOf(edition, ticket) - paidOn(ticket));

export const isCorrectable = (payment: Payment, all: Payment[]): boolean =>
  payment.amount > 0 && all.every(({ correctsId }) => correctsId !== payment.id);

/** Each desk has a series of its own, so no two give out one number. */
export const receiptNumber = (series: string, count: number): string =>
  `${series}-${String(count).padStart(4, '0')}`;

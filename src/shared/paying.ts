import { envelope, toChange, type Acting } from './intents.ts';
import { toDecimal } from './money.ts';
import type { OperationDraft } from './operations.ts';
import { dueOn, isCorrectable, paidOn, priceOf, type PaymentRequest } from './payments.ts';
import { Refusal } from './refusal.ts';
import { can, type Role } from './roles.ts';
import type { RosterTicket, TicketStatus } from './roster.ts';

/** Practice leaves no gap in a series. */
const REHEARSED = 'TEST';

/** A payment in full confirms a pending ticket, and correcting it makes the ticket pending again. */
export function toPay(
  acting: Acting,
  roles: readonly Role[],
  ticket: RosterTicket,
  request: PaymentRequest,
  nextNumber: () => string,
): OperationDraft[] {
  if (!can(roles, 'supervise')) throw new Refusal('error.access_denied');
  const { id: ticketId, payments = [] } = ticket;
  const record = () =>
    ({
      type: 'pay',
      ...envelope(acting),
      ticketId,
      number: acting.setup.rehearsalId ? REHEARSED : nextNumber(),
    }) as const;
  const toBecome = (status: TicketStatus): OperationDraft[] =>
    toChange(acting, roles, ticket, { ticketId, purpose: 'correction', changes: { status } });

  if ('correctsId' in request) {
    const { correctsId, reason } = request;
    const wrong = payments.find(({ id }) => id === correctsId);
    if (!wrong || !isCorrectable(wrong, payments)) throw new Refusal('error.already_taken_back');
    const isConfirmed = ticket.status === 'valid' && payments.some(({ confirms }) => confirms);
    const price = priceOf(acting.setup, ticket);
    const reopens =
      isConfirmed && (price > 0 ? paidOn(ticket) - wrong.amount < price : wrong.confirms);
    return [
      {
        ...record(),
        amount: -wrong.amount,
        method: wrong.method,
        confirms: false,
        correctsId,
        reason,
      },
      ...(reopens ? toBecome('pending') : []),
    ];
  }

  const { amount, method } = request;
  const due = dueOn(acting.setup, ticket);
  if (ticket.status === 'cancelled') throw new Refusal('error.cancelled_no_payment');
  if (priceOf(acting.setup, ticket) > 0 && amount > due)
    throw new Refusal(due > 0 ? 'error.more_than_due' : 'error.nothing_due', {
      due: toDecimal(due),
    });
  const confirms = ticket.status === 'pending' && amount >= due;
  return [
    { ...record(), amount, method, confirms, correctsId: null, reason: null },
    ...(confirms ? toBecome('valid') : []),
  ];
}

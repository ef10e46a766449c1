// What the review inbox lists: things that desks could not know while they were apart.
import type { TicketStatus } from './roster.ts';

/** How much would be lost with a ticket. Of two that are merged, the worthier is offered to keep. */
export const worthOf = (ticket: {
  checkedIn: boolean;
  status: TicketStatus;
  hasAccount?: boolean;
  mailedAt?: string | null;
}): number =>
  (ticket.checkedIn ? 8 : 0) +
  (ticket.status === 'valid' ? 4 : 0) +
  (ticket.hasAccount ? 2 : 0) +
  (ticket.mailedAt ? 1 : 0);

/** Why the hub keeps a record aside. */
export const HOLD_REASONS = [
  'revoked-station',
  'unknown-ticket',
  'after-rehearsal',
  'lost-ticket',
  'lost-revocation',
  'not-allowed',
  'unknown-operator',
  'unknown-checkpoint',
  'unknown-type',
  'overtaken',
  /** The only kind that is in force while it waits. Discarding it takes it back. */
  'kept-stop',
] as const;
export type HoldReason = (typeof HOLD_REASONS)[number];

export const REVIEW_DECISIONS = [
  'accepted',
  'undone',
  'applied',
  'discarded',
  'merged',
  'kept-both',
] as const;
export type ReviewDecision = (typeof REVIEW_DECISIONS)[number];

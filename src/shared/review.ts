// What the review inbox lists: things that desks could not know while they were apart.

/** Why the hub keeps a station's record aside. */
export const HOLD_REASONS = [
  'revoked-station',
  'unknown-ticket',
  'after-rehearsal',
  'lost-ticket',
  'lost-revocation',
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

import { entriesOf } from '#shared/roster.ts';
import type { Checkpoint, Passage, RosterTicket, StationKind } from '#shared/roster.ts';
import { dayOf } from '#shared/time.ts';
import type { Direction, Verdict } from './verdicts.ts';

/** How the ticket came to the checkpoint. */
export type Shown = 'ticket-code' | 'badge-code' | 'revoked-code' | 'search';

export interface Attempt {
  presented: {
    ticket: Pick<RosterTicket, 'status' | 'ticketTypeId' | 'passages'>;
    shown: Shown;
  } | null;
  checkpoint: Checkpoint;
  direction: Direction;
  at: number;
  timezone: string;
  stationKind: StationKind;
  /** A supervisor lets this person in whatever the rules say. */
  overridden: boolean;
}

export interface Decision {
  verdict: Verdict;
  /** For `already-used`: the entry that spent the ticket. */
  spentBy?: Passage;
  /** For `too-early` and `too-late`: when the checkpoint opens, or closed. */
  boundary?: number;
}

/** The one rule of admission, run alike by the hub and by every station. */
export function decide(attempt: Attempt): Decision {
  const { presented, checkpoint, at } = attempt;
  if (!presented) return { verdict: 'unknown' };
  if (attempt.direction === 'exit') return { verdict: 'exited' };
  if (attempt.overridden) return { verdict: 'admitted' };

  const { ticket, shown } = presented;
  if (shown === 'revoked-code') return { verdict: 'revoked' };
  if (ticket.status !== 'valid') return { verdict: ticket.status };
  // A badge is seen by everyone, so only a staffed desk may check its owner in with it.
  if (shown === 'badge-code' && attempt.stationKind !== 'desk' && entriesOf(ticket).length === 0) {
    return { verdict: 'not-checked-in' };
  }
  if (checkpoint.ticketTypeIds?.every((id) => id !== ticket.ticketTypeId)) {
    return { verdict: 'wrong-ticket' };
  }
  if (checkpoint.opensAt !== null && at < checkpoint.opensAt) {
    return { verdict: 'too-early', boundary: checkpoint.opensAt };
  }
  if (checkpoint.closesAt !== null && at > checkpoint.closesAt) {
    return { verdict: 'too-late', boundary: checkpoint.closesAt };
  }
  const spentBy = spendingEntry(ticket.passages, attempt);
  return spentBy ? { verdict: 'already-used', spentBy } : { verdict: 'admitted' };
}

function spendingEntry(
  passages: Passage[],
  { checkpoint, at, timezone }: Attempt,
): Passage | undefined {
  const here = passages.filter(
    ({ checkpointId, undone }) => checkpointId === checkpoint.id && !undone,
  );
  const entries = entriesOf({ passages: here });
  switch (checkpoint.policy) {
    case 'once':
      return entries[0];
    case 'once-a-day':
      return entries.find((entry) => dayOf(entry.at, timezone) === dayOf(at, timezone));
    case 'after-exit':
      return here.at(-1)?.direction === 'entry' ? here.at(-1) : undefined;
    case 'unlimited':
      return undefined;
  }
}

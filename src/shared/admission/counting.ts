// What a checkpoint's count is made of: those who are inside or, at a pick-up, those who were served.
import { openVisits } from '#shared/attendance/visits.ts';
import { pickUpsOf, type Checkpoint, type RosterTicket } from '#shared/roster.ts';
import { dayOf } from '#shared/time.ts';

export interface Presence {
  checkpointId: number;
  day: string;
}

/** One at most for each checkpoint. */
export function presencesOf(
  ticket: RosterTicket,
  venue: { checkpoints: Checkpoint[]; timezone: string },
): Presence[] {
  const visits = openVisits(ticket.passages, venue).map(({ entry }) => entry);
  const latest = new Map(
    [...pickUpsOf(ticket), ...visits].map((one) => [one.checkpointId, one.at]),
  );
  return Array.from(latest, ([checkpointId, at]) => ({
    checkpointId,
    day: dayOf(at, venue.timezone),
  }));
}

/** Everywhere else, the count starts again each day. */
export const countsAllDays = ({ kind, policy }: Checkpoint): boolean =>
  kind === 'pick-up' && policy === 'once';

// The one definition of a visit. Occupancy, "admits again after an exit" and hours all read it.
import { byScanTime, type Checkpoint, type Passage } from '#shared/roster.ts';
import { dayOf, MINUTE } from '#shared/time.ts';

export type Crossing = Pick<Passage, 'scanId' | 'at' | 'checkpointId' | 'direction'> & {
  undone?: boolean;
};

export interface Visit<Entry extends Crossing = Crossing> {
  entry: Entry;
  /** On the event's clock. */
  day: string;
  /** Null if nothing ended it that day. */
  until: number | null;
}

export interface Venue {
  checkpoints: Pick<Checkpoint, 'id' | 'kind'>[];
  timezone: string;
}

/** Something that is only handed over is no place to be in. */
export const isPlace = (kind: Checkpoint['kind']): boolean =>
  ['registration', 'door', 'room'].includes(kind);

/** Every zone's midnight falls on a quarter of an hour, and asking for a day is slow. */
const QUARTER = 15 * MINUTE;
const days = new Map<string, string>();

function quickDayOf(at: number, timezone: string): string {
  const key = `${Math.floor(at / QUARTER)} ${timezone}`;
  if (days.size > 10_000) days.clear();
  const day = days.get(key) ?? dayOf(at, timezone);
  days.set(key, day);
  return day;
}

/**
 * A visit runs from an entry to the next exit there, or to an entry into another room, within one
 * day. A repeated entry changes nothing, and neither does the order in which crossings are given.
 */
export function visitsOf<Entry extends Crossing>(
  crossings: Entry[],
  { checkpoints, timezone }: Venue,
): Visit<Entry>[] {
  const kindOf = (id: number): Checkpoint['kind'] =>
    checkpoints.find((one) => one.id === id)?.kind ?? 'door';
  const visits: Visit<Entry>[] = [];
  let open: Visit<Entry>[] = [];
  for (const crossing of crossings.toSorted(byScanTime)) {
    const { checkpointId, direction, at, undone } = crossing;
    const kind = kindOf(checkpointId);
    if (undone || direction === 'pick-up' || !isPlace(kind)) continue;
    const day = quickDayOf(at, timezone);
    const ends = ({ entry }: Visit<Entry>): boolean =>
      direction === 'exit'
        ? entry.checkpointId === checkpointId
        : entry.checkpointId !== checkpointId &&
          kind === 'room' &&
          kindOf(entry.checkpointId) === 'room';
    open = open.filter((visit) => visit.day === day);
    for (const visit of open.filter(ends)) visit.until = at;
    open = open.filter(({ until }) => until === null);
    if (direction === 'exit' || open.some(({ entry }) => entry.checkpointId === checkpointId))
      continue;
    const visit = { entry: crossing, day, until: null };
    visits.push(visit);
    open.push(visit);
  }
  return visits;
}

/** Where somebody still is, on the last day on which they were seen. */
export function openVisits<Entry extends Crossing>(
  crossings: Entry[],
  venue: Venue,
): Visit<Entry>[] {
  const visits = visitsOf(crossings, venue);
  return visits.filter(({ day, until }) => until === null && day === visits.at(-1)?.day);
}

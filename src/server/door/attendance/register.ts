// A course's register: everyone who came to it, with their hours as they stand now.
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { ATTENDANCE_LIMITS, type AttendanceFilter } from '#shared/attendance/course.ts';
import { hoursIn, type Hours } from '#shared/attendance/hours.ts';
import { foldedWords } from '#shared/fold.ts';
import { numberIn, type Page } from '#shared/paging.ts';
import { dayOf } from '#shared/time.ts';
import { allAttendees, bySurname, type Attendee } from './attendees.ts';
import { courseOf, type Course } from './courses.ts';

export interface RegisterLine extends Attendee {
  hours: Hours;
  /** The room that they are in now, if they have not scanned out of it. */
  whereNow: string | null;
}

export const PASSES: Record<AttendanceFilter, (hours: Hours) => boolean> = {
  all: () => true,
  short: ({ standing }) => standing === 'behind' || standing === 'short',
  'missing-exit': ({ missingExit }) => missingExit,
  qualified: ({ standing }) => standing === 'qualified',
};

export async function registerOf(
  hub: Hub,
  editionId: number,
  course: Course,
): Promise<RegisterLine[]> {
  const rules = await loadEditionRules(hub.db, editionId);
  const hoursOf = hoursIn(course, rules.timezone, hub.clock());
  const today = dayOf(hub.clock(), rules.timezone);
  const rooms = new Map(
    rules.checkpoints.filter(({ kind }) => kind === 'room').map(({ id, name }) => [id, name]),
  );
  const lines: RegisterLine[] = [];
  for await (const page of allAttendees(hub.db, rules)) {
    for (const attendee of page) {
      const { visits, status } = attendee;
      if (
        status === 'cancelled' ||
        !visits.some(({ entry }) => course.checkpointIds.includes(entry.checkpointId))
      )
        continue;
      const open = visits.findLast(
        ({ entry, day, until }) => day === today && until === null && rooms.has(entry.checkpointId),
      );
      lines.push({
        ...attendee,
        hours: hoursOf(visits),
        whereNow: rooms.get(open?.entry.checkpointId ?? 0) ?? null,
      });
    }
  }
  return lines.toSorted(bySurname);
}

export function named<Person extends Attendee>(
  people: Person[],
  search: string | null | undefined,
): Person[] {
  const words = foldedWords(search ?? '');
  if (words.length === 0) return people;
  return people.filter(({ name, company, code }) => {
    const text = foldedWords(`${name} ${company ?? ''}`).join(' ');
    return code === search?.trim() || words.every((word) => text.includes(word));
  });
}

export function pageFrom<Item>(
  all: Item[],
  after: string | null | undefined,
): Page<Item> & { total: number } {
  const start = numberIn(after) ?? 0;
  const end = start + ATTENDANCE_LIMITS.page;
  return {
    items: all.slice(start, end),
    next: end < all.length ? String(end) : null,
    total: all.length,
  };
}

export interface RegisterRequest {
  editionId: number;
  courseId: number;
  filter: AttendanceFilter;
  search?: string | null;
  after?: string | null;
}

export interface RegisterTotals {
  total: number;
  counts: Record<AttendanceFilter, number>;
}

export async function registerPage(
  hub: Hub,
  request: RegisterRequest,
): Promise<Page<RegisterLine> & RegisterTotals> {
  const { editionId, courseId, filter, search, after } = request;
  const all = await registerOf(hub, editionId, await courseOf(hub.db, editionId, courseId));
  const passing = (which: AttendanceFilter): RegisterLine[] =>
    all.filter(({ hours }) => PASSES[which](hours));
  const counts = {
    all: all.length,
    short: passing('short').length,
    'missing-exit': passing('missing-exit').length,
    qualified: passing('qualified').length,
  };
  return { ...pageFrom(named(passing(filter), search), after), counts };
}

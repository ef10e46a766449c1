// How long somebody attended a course, and what that earns. It reads and writes nothing.
import { dayOf, MINUTE } from '#shared/time.ts';
import type { CourseRules, Period } from './course.ts';
import type { Visit } from './visits.ts';

/** `behind` can still qualify by staying for all that is left; `short` cannot. */
export const STANDINGS = ['qualified', 'on-track', 'behind', 'short'] as const;

export interface Hours {
  /** What counts towards a certificate. A visit that has no exit yet counts as a missing one does. */
  minutes: number;
  /** The same, with a visit that is still going on counted until now. */
  minutesSoFar: number;
  needed: number;
  total: number;
  standing: (typeof STANDINGS)[number];
  missingExit: boolean;
  /** 0 unless they qualify. */
  credits: number;
}

/** In order, and joined where they overlap, so that no minute counts twice. */
export function joined(spans: Period[]): Period[] {
  const all: Period[] = [];
  for (const { from, until } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = all.at(-1);
    if (last && from < last.until) last.until = Math.max(last.until, until);
    else if (until > from) all.push({ from, until });
  }
  return all;
}

/** Each list must be `joined`. */
export const timeInBoth = (some: Period[], others: Period[]): number =>
  some.reduce(
    (sum, a) =>
      others.reduce(
        (more, b) => more + Math.max(0, Math.min(a.until, b.until) - Math.max(a.from, b.from)),
        sum,
      ),
    0,
  );

/** Returns the way to work out one person's hours as of `now`. */
export function hoursIn(
  course: CourseRules,
  timezone: string,
  now: number,
): (visits: Visit[]) => Hours {
  const periods = joined(course.periods);
  const byDay = Map.groupBy(periods, ({ from }) => dayOf(from, timezone));
  const minutesIn = (spans: Period[]): number =>
    Math.floor(
      timeInBoth(
        joined(spans.map(({ from, until }) => ({ from, until: Math.min(until, now) }))),
        periods,
      ) / MINUTE,
    );
  const total = Math.floor(timeInBoth(periods, periods) / MINUTE);
  const elapsed = minutesIn(periods);
  // In hundredths, since 90% of 70 is 63.00000000000001 to a computer.
  const neededOf = (minutes: number): number =>
    Math.ceil((minutes * Math.round(course.threshold * 100)) / 10_000) - course.graceMinutes;
  const needed = Math.max(1, neededOf(total));

  return (visits) => {
    const [counted, goingOn]: [Period[], Period[]] = [[], []];
    let missingExit = false;
    for (const { entry, day, until } of visits) {
      if (!course.checkpointIds.includes(entry.checkpointId)) continue;
      const from = entry.at;
      if (until !== null) {
        counted.push({ from, until });
        continue;
      }
      const ahead = byDay.get(day)?.filter((period) => period.until > from) ?? [];
      if (ahead[0] && course.missingExit === 'period')
        counted.push({ from, until: ahead[0].until });
      if (ahead.some((period) => period.until > now)) goingOn.push({ from, until: now });
      else missingExit ||= ahead.length > 0;
    }
    const [minutes, minutesSoFar] = [minutesIn(counted), minutesIn([...counted, ...goingOn])];
    const qualifies = minutes >= needed;
    const canReach = minutesSoFar + total - elapsed >= needed;
    const pace = minutesSoFar >= neededOf(elapsed) ? 'on-track' : 'behind';
    const earned = course.creditsPer === 'hour' ? (course.credits * minutes) / 60 : course.credits;
    return {
      minutes,
      minutesSoFar,
      needed,
      total,
      standing: qualifies ? 'qualified' : canReach ? pace : 'short',
      missingExit,
      credits: qualifies ? Math.round(earned * 100) / 100 : 0,
    };
  };
}

/** 7:05 */
export const asHours = (minutes: number): string =>
  `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;

import ICAL from 'ical.js';
import { PROGRAMME_LIMITS } from '#shared/programme-import.ts';

type Rule = InstanceType<typeof ICAL.Recur>;

interface Series {
  /** On the event's own clock, so that it keeps its hour when the clocks change. */
  first: string;
  clock: (iso: string) => number | null;
  /** Where a rule with no end stops. */
  horizon: number;
}

/** ical.js would search for ever for the next time of a rule that has none. */
function isSureToGoOn({ freq, interval, parts }: Rule): boolean {
  const { BYDAY: days = [], BYHOUR: hours, BYMINUTE: minutes, ...others } = parts;
  if (Object.keys(others).length > 0 || interval > 1000) return false;
  if (freq === 'MONTHLY') return days.every((day) => /^(-1|\+?[1-4])?[A-Z]{2}$/.test(day));
  if (days.some((day) => /\d/.test(day))) return false;
  if (freq === 'WEEKLY' || (freq === 'DAILY' && interval % 7 !== 0)) return true;
  return days.length === 0 && !hours && !minutes;
}

/** When a rule's event starts. `isWhole` is false if it goes on beyond these. */
export function repetitions(
  rule: Rule,
  { first, clock, horizon }: Series,
): { starts: number[]; isWhole: boolean } {
  const starts: number[] = [];
  if (!isSureToGoOn(rule)) return { starts, isWhole: false };
  const until = rule.until?.toString();
  const end = until && clock(until.includes('T') ? until : `${until}T23:59:59`);
  const last = end || (rule.count ? Infinity : horizon);
  // The library would compare UNTIL, which is in UTC, with times on the event's clock.
  const endless = Object.assign(rule.clone(), { until: null });
  const times = endless.iterator(ICAL.Time.fromString(first, undefined));
  for (let time = times.next(); time; time = times.next()) {
    const at = clock(time.toString());
    if (!at || at > last) return { starts, isWhole: Boolean(end) };
    if (starts.length === PROGRAMME_LIMITS.repetitions) return { starts, isWhole: false };
    starts.push(at);
  }
  return { starts, isWhole: true };
}

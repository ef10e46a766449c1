import ICAL from 'ical.js';
import { Refusal } from '#shared/refusal.ts';
import { DAY, isTimeZone, SECOND } from '#shared/time.ts';
import { damaged, textOf, type RawTalk, type Reading } from './reading.ts';

type Component = InstanceType<typeof ICAL.Component>;

const MOST_ZONE_RULES = 100;

export function readICalendar(text: string, reading: Reading): RawTalk[] {
  try {
    return parse(text).flatMap((calendar) =>
      calendar.getAllSubcomponents('vevent').map((event) => talkOf(calendar, event, reading)),
    );
  } catch (error) {
    // ical.js reads a duration or a zone's rules only when asked, and throws if they are bad.
    throw error instanceof Refusal ? error : damaged(error);
  }
}

/** A calendar's lines are folded by bytes, so they are joined before the bytes become characters. */
export function unfolded(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!/BEGIN:VCALENDAR/i.test(file.toString('latin1', 0, 100))) return bytes;
  return Buffer.from(file.toString('latin1').replace(/\r?\n[ \t]/g, ''), 'latin1');
}

function parse(text: string): Component[] {
  const lines = text.trim().split(text.includes('\n') ? /\n(?![ \t])/ : '\r');
  const parsed = ICAL.parse(lines.map((line) => line.trimEnd()).join('\n')) as unknown[];
  const calendars = typeof parsed[0] === 'string' ? [parsed] : parsed;
  return calendars.map((calendar) => new ICAL.Component(calendar as unknown[]));
}

/** As it is written, since ical.js throws on the dates that it cannot read. */
const raw = (owner: Component, name: string): string =>
  textOf(owner.getFirstProperty(name)?.jCal[3]);

function talkOf(calendar: Component, event: Component, reading: Reading): RawTalk {
  const title = raw(event, 'summary');
  if (event.hasProperty('rrule')) reading.warn('repeats', title);

  function timeOf(name: string): number | null {
    // A date with no VALUE=DATE comes out of the parser with an empty time.
    const iso = raw(event, name).replace(/T::$/, '');
    const named = textOf(event.getFirstProperty(name)?.getParameter('tzid'));
    const defined = named && !isTimeZone(named) ? calendar.getTimeZoneByID(named) : null;
    // Outlook gives zones names of its own, and their rules in the file.
    if (defined && /T\d\d:\d\d:\d\d$/.test(iso)) {
      requireYearlyRules(defined.component, named);
      const wall = reading.instant(`${iso}Z`, { title }) ?? 0;
      return wall - defined.utcOffset(ICAL.Time.fromDateTimeString(iso)) * SECOND;
    }
    return reading.instant(iso, { title, zone: named || raw(calendar, 'x-wr-timezone') });
  }

  const startsAt = timeOf('dtstart');
  const duration = raw(event, 'duration');
  const length = ICAL.Duration.isValueString(duration)
    ? ICAL.Duration.fromString(duration).toSeconds() * SECOND
    : /T\d/.test(raw(event, 'dtstart'))
      ? null
      : DAY;
  return {
    sourceId: raw(event, 'uid'),
    title,
    description: raw(event, 'description'),
    room: raw(event, 'location'),
    track: raw(event, 'categories'),
    startsAt,
    endsAt: timeOf('dtend') ?? (startsAt === null || length === null ? null : startsAt + length),
    speakers: event
      .getAllProperties('attendee')
      .map((person) => ({ name: textOf(person.getParameter('cn')) })),
    cancelled: raw(event, 'status').toUpperCase() === 'CANCELLED',
  };
}

/** Clocks change on one day of one month a year. ical.js would follow any other rule for ever. */
function requireYearlyRules(zone: Component, name: string): void {
  const rules = zone.getAllSubcomponents().flatMap((period) => period.getAllProperties('rrule'));
  const isYearly = rules.every((rule) => {
    const { freq, parts } = rule.getFirstValue() as InstanceType<typeof ICAL.Recur>;
    const { BYMONTH: months = [], BYDAY: days = [], BYMONTHDAY: dates = [], ...others } = parts;
    const isOneDay = days.length <= 1 && (dates.length > 0 || days.every((day) => /\d/.test(day)));
    return (
      freq === 'YEARLY' &&
      months.length <= 1 &&
      isOneDay &&
      dates.length <= 7 &&
      Object.keys(others).length === 0
    );
  });
  if (!isYearly || rules.length > MOST_ZONE_RULES)
    throw new Refusal('error.odd_zone_rules', { zone: name.slice(0, 100) });
}

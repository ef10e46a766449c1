import ICAL from 'ical.js';
import { PROGRAMME_LIMITS } from '#shared/programme-import.ts';
import { Refusal } from '#shared/refusal.ts';
import { DAY, isTimeZone, SECOND } from '#shared/time.ts';
import { damaged, textOf, type RawTalk, type Reading } from './reading.ts';
import { repetitions } from './repetitions.ts';

type Component = InstanceType<typeof ICAL.Component>;
type Property = InstanceType<typeof ICAL.Property>;

const MOST_ZONE_RULES = 100;

/** The instant of a time that is written as the property's own is. */
type Clock = (iso: string) => number | null;

export function readICalendar(text: string, reading: Reading): RawTalk[] {
  try {
    return parse(text).flatMap((calendar) => talksOf(calendar, reading));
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

/** A date with no VALUE=DATE comes out of the parser with an empty time. */
const isoOf = (value: unknown): string => textOf(value).replace(/T::$/, '');
const valuesOf = (property: Property): string[] => property.jCal.slice(3).map(isoOf);

function clockOf(event: Component, property: Property | null, reading: Reading): Clock {
  const [calendar, title] = [event.parent, raw(event, 'summary')];
  const named = textOf(property?.getParameter('tzid'));
  const defined = named && !isTimeZone(named) ? calendar.getTimeZoneByID(named) : null;
  return (iso) => {
    // Outlook gives zones names of its own, and their rules in the file.
    if (defined && /T\d\d:\d\d:\d\d$/.test(iso)) {
      requireYearlyRules(defined.component, named);
      const wall = reading.instant(`${iso}Z`, { title }) ?? 0;
      return wall - defined.utcOffset(ICAL.Time.fromDateTimeString(iso)) * SECOND;
    }
    return reading.instant(iso, { title, zone: named || raw(calendar, 'x-wr-timezone') });
  };
}

/** An EXDATE with no time is a day, and no instant. */
const instantsOf = (event: Component, name: string, reading: Reading): number[] =>
  event
    .getAllProperties(name)
    .flatMap((property) =>
      valuesOf(property)
        .filter((iso) => name !== 'exdate' || iso.includes('T'))
        .map(clockOf(event, property, reading)),
    )
    .filter((instant) => instant !== null);

const instanceId = (uid: string | undefined, at: number): string | undefined =>
  uid && `${uid} ${at}`;

/** A repeating event gives a talk for each of its times, but for those that are left out or moved. */
function talksOf(calendar: Component, reading: Reading): RawTalk[] {
  const events = calendar.getAllSubcomponents('vevent').map((event) => {
    const talk = talkOf(event, reading);
    const [replaced] = instantsOf(event, 'recurrence-id', reading);
    if (replaced !== undefined) talk.sourceId = instanceId(talk.sourceId, replaced);
    return { event, talk };
  });
  const moved = new Set(events.flatMap(({ talk }) => talk.sourceId ?? []));
  const lastStart = events.reduce((last, { talk }) => Math.max(last, talk.startsAt || 0), 0);
  let total = 0;

  return events.flatMap(({ event, talk }) => {
    const { startsAt, endsAt, title } = talk;
    const rule = event.getFirstPropertyValue('rrule');
    if (!startsAt || !(rule || event.hasProperty('rdate'))) return talk;
    const clock = clockOf(event, event.getFirstProperty('dtstart'), reading);
    const series = { first: isoOf(raw(event, 'dtstart')), clock, horizon: lastStart + DAY / 2 };
    const { starts, isWhole } =
      rule instanceof ICAL.Recur ? repetitions(rule, series) : { starts: [], isWhole: true };
    if (!isWhole) reading.warn('repeats', title);
    const days = event
      .getAllProperties('exdate')
      .flatMap(valuesOf)
      .filter((iso) => !iso.includes('T'));
    const leftOut = new Set([
      ...instantsOf(event, 'exdate', reading),
      ...days.map((day) => clock(day + series.first.slice(day.length))),
    ]);
    const all = new Set([startsAt, ...starts, ...instantsOf(event, 'rdate', reading)]);
    total += all.size;
    if (total > PROGRAMME_LIMITS.talks)
      throw new Refusal('error.too_many_talks', { max: PROGRAMME_LIMITS.talks });
    return [...all].flatMap((at) => {
      const sourceId = instanceId(talk.sourceId, at);
      if (leftOut.has(at) || (sourceId && moved.has(sourceId))) return [];
      return { ...talk, sourceId, startsAt: at, endsAt: endsAt && at + endsAt - startsAt };
    });
  });
}

function talkOf(event: Component, reading: Reading): RawTalk {
  const title = raw(event, 'summary');
  const timeOf = (name: string): number | null => instantsOf(event, name, reading)[0] ?? null;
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

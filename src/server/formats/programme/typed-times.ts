// Dates and times as English and Italian speakers type them into a spreadsheet.
import { DateTime, Info } from 'luxon';
import { fold } from '#shared/fold.ts';
import type { DateOrder } from '#shared/programme-import.ts';

const NUMERIC_DATE = /(?<![\d:.])(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?![\d:])/;
const ISO_DATE = /(\d{4})[/.-](\d\d?)[/.-](\d\d?)t?/;
const DAY_FIRST =
  /(\d\d?)(?:st|nd|rd|th|o|°)?[ .-]*(?:of )?([a-z]{3,})\.?[ ,-]+(\d{4}|\d\d)(?![\d:])/;
const MONTH_FIRST = /([a-z]{3,})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})/;
const CLOCK =
  /(?<!\d)(\d\d?)(?:[:.,h](\d\d?)(?:[:.]\d\d(?:\.\d+)?)?)?\s*(?:([ap])\.?m\b\.?)?(?!\d)/g;
/** What a cell holds when a date or a time has lost its format: days since 1899. */
const SERIAL = /^(\d{5}|0(?=[.,]\d{3}))([.,]\d+)?$/;

const MONTHS = ['en', 'it'].map((locale) => Info.months('long', { locale }).map(fold));
const monthNamed = (word = ''): number =>
  Math.max(...MONTHS.map((names) => names.findIndex((name) => name.startsWith(word)))) + 1;

export interface Typed {
  /** YYYY-MM-DD */
  date: string | null;
  /** Minutes after midnight. A range such as 9:00-10:00 gives two. */
  times: number[];
}

/** Which order a date such as 25/03/2027 shows. Null for a cell whose order does not matter. */
export function orderShownBy(cell: string): DateOrder | 'either' | null {
  const [, first, , second] = (ISO_DATE.test(cell) ? null : NUMERIC_DATE.exec(cell)) ?? [];
  if (first === undefined || Number(first) === Number(second)) return null;
  if (Number(first) > 12) return 'dmy';
  return Number(second) > 12 ? 'mdy' : 'either';
}

/** Null for what is neither a date nor a time. */
export function readTyped(cell: string, order: DateOrder): Typed | null {
  // A workbook's time of day comes with the day on which its calendar starts.
  const text = fold(cell)
    .trim()
    .replace(/^(1899-12-3\d|190[04]-01-0[01]) /, '');
  if (SERIAL.test(text)) return fromSerial(Number(text.replace(',', '.')));
  const found = dateIn(text, order);
  const date = found && DateTime.fromObject(found.parts).toISODate();
  if (found && !date) return null;
  const rest = found ? text.replace(found.text, ' ') : text;
  const clocks = [...rest.matchAll(CLOCK)];
  const times = clocks.map(([, hours, minutes = '0', half = clocks.at(-1)?.[3]]) => {
    // A spreadsheet makes the number 9.3 of 9.30.
    const past = Number(minutes.padEnd(2, '0'));
    const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
    return Number(hours) > 24 || past > 59 ? Number.NaN : hour * 60 + past;
  });
  // In 11:30-12:30 pm the start is in the morning.
  const [from = 0, to = Infinity] = times;
  if (from > to && !clocks[0]?.[3] && clocks[1]?.[3] === 'p') times[0] = from - 12 * 60;
  const isSound =
    times.length <= 2 && !times.some(Number.isNaN) && !/\d/.test(rest.replace(CLOCK, ''));
  const hasStrayMonth = rest.match(/[a-z]{4,}/g)?.some((word) => monthNamed(word) > 0);
  return isSound && !hasStrayMonth && (date || times.length > 0 || text === '')
    ? { date, times }
    : null;
}

/** The date in a heading such as "Day 2 - Friday 19 March 2027". */
export function dateWithin(heading: string, order: DateOrder): string | null {
  const found = dateIn(fold(heading), order);
  return found && DateTime.fromObject(found.parts).toISODate();
}

function fromSerial(days: number): Typed {
  const date = DateTime.utc(1899, 12, 30)
    .plus({ days: Math.floor(days) })
    .toISODate();
  return {
    date: days < 1 ? null : date,
    times: days % 1 === 0 ? [] : [Math.round((days % 1) * 24 * 60)],
  };
}

function dateIn(
  text: string,
  order: DateOrder,
): { text: string; parts: { year: number; month: number; day: number } } | null {
  const found = (
    match: RegExpExecArray,
    year = '',
    month: unknown,
    day = '',
  ): ReturnType<typeof dateIn> => ({
    text: match[0],
    parts: { year: Number(year.padStart(4, '20')), month: Number(month), day: Number(day) },
  });
  const iso = ISO_DATE.exec(text);
  if (iso) return found(iso, iso[1], iso[2], iso[3]);
  const numeric = NUMERIC_DATE.exec(text);
  if (numeric) {
    const [day, month] = order === 'dmy' ? [numeric[1], numeric[3]] : [numeric[3], numeric[1]];
    return found(numeric, numeric[4], month, day);
  }
  const dayFirst = DAY_FIRST.exec(text);
  if (dayFirst && monthNamed(dayFirst[2]))
    return found(dayFirst, dayFirst[3], monthNamed(dayFirst[2]), dayFirst[1]);
  const monthFirst = MONTH_FIRST.exec(text);
  return monthFirst && found(monthFirst, monthFirst[3], monthNamed(monthFirst[1]), monthFirst[2]);
}

/** `45`, `45 min`, `1:30`, `1h 30m`, `2 ore`. Null for anything else. */
export function readDuration(cell: string): number | null {
  const text = fold(cell)
    .trim()
    .replace(/^\d{4}-\d\d-\d\d /, '')
    .replace(/^(\d{2,})[.,]0+$/, '$1');
  const clock = /^(\d+):(\d\d)(:\d\d)?$/.exec(text);
  const words =
    /^(?:(\d+(?:[.,]\d+)?) ?(?:h|hrs?|hours?|or[ae]))? ?(?:(\d+) ?(?:m|min[a-z]*\.?)?)?$/.exec(
      text,
    );
  const [, hours, minutes] = clock ?? words ?? [];
  return (hours ?? minutes)
    ? Number((hours ?? '0').replace(',', '.')) * 60 + Number(minutes ?? 0)
    : null;
}

// The days on which a ticket admits. They are kept as numbers, so they follow the edition's dates.
import { specialValue, type HasFields, type Holder } from './fields.ts';
import { fold } from './fold.ts';
import { DAY } from './time.ts';

export const MOST_DAYS = 366;

export interface HasDays {
  /** The edition's, as YYYY-MM-DD. None if it has no dates. */
  days?: string[];
}

export function daysBetween(first: string | null, last: string | null): string[] {
  if (!first) return [];
  const length = Math.min(MOST_DAYS, (Date.parse(last ?? first) - Date.parse(first)) / DAY + 1);
  return Array.from({ length }, (_, at) =>
    new Date(Date.parse(first) + at * DAY).toISOString().slice(0, 10),
  );
}

const EVERY_DAY = /^(all|both|full|every|tutti|entrambi|intero)( (i )?(days?|giorni))?$/;
const NUMBERS = /^(?:days?|giorn[oi]|giornat[ae]|[dg])? ?(\d{1,3})(?: ?[-–] ?(\d{1,3}))?$/;
/** Folded, º and ª are letters. A bare "1 day" is a length, and names no day. */
const ORDINAL = /^(\d{1,3})(?:[°oa^]|st|nd|rd|th)(?: ?(?:day|giorno|giornata))?$/;
const WEEKDAYS = [
  'sunday domenica',
  'monday lunedi',
  'tuesday martedi',
  'wednesday mercoledi',
  'thursday giovedi',
  'friday venerdi',
  'saturday sabato',
].map((names) => names.split(' '));
const WRITTEN_DATE = /^(\d\d?)[/.-](\d\d?)(?:[/.-](\d{4}|\d\d))?$/;

function numbersIn(days: string[], part: string): number[] {
  const [, from, to = from] = NUMBERS.exec(part) ?? ORDINAL.exec(part) ?? [];
  if (from) {
    if (Number(from) < 1 || Number(to) > days.length) return [];
    return days.map((_, at) => at + 1).slice(Number(from) - 1, Number(to));
  }
  const [, a = '', b = '', year = ''] = WRITTEN_DATE.exec(part) ?? [];
  const [first, second] = [a.padStart(2, '0'), b.padStart(2, '0')];
  // Whether the day or the month comes first is settled by which of the two is a day of the event.
  const endings = [`${year}-${first}-${second}`, `${year}-${second}-${first}`];
  const fits = days.flatMap((day, at) =>
    day === part ||
    WEEKDAYS[new Date(day).getUTCDay()]?.includes(part) ||
    (a && endings.some((ending) => day.endsWith(ending)))
      ? [at + 1]
      : [],
  );
  return fits.length === 1 ? fits : [];
}

/** `2`, `day 1, day 3`, `1-3`, `19/03`, `Friday` or `all`, counted from 1. Null if any part is unclear. */
export function readDayNumbers({ days = [] }: HasDays, typed: string): number[] | null {
  const words = fold(typed).trim().replaceAll(/\s+/g, ' ');
  if (EVERY_DAY.test(words) && days.length > 0) return days.map((_, at) => at + 1);
  const parts = words.split(/ ?(?:[,;+&]| and | e ) ?/).map((part) => numbersIn(days, part));
  if (parts.some(({ length }) => length === 0)) return null;
  return [...new Set(parts.flat())].toSorted((a, b) => a - b);
}

interface Edition extends HasFields, HasDays {
  ticketTypes: { id: number; days?: number[] | null }[];
}

/** A ticket's own days or else its type's. Null if it admits on any day. */
export function daysOf(edition: Edition, ticket: Holder): string[] | null {
  const own = specialValue(edition, 'days', ticket);
  const numbers =
    (own ? readDayNumbers(edition, own) : null) ??
    edition.ticketTypes.find(({ id }) => id === ticket.ticketTypeId)?.days;
  const { days = [] } = edition;
  return numbers && days.length > 0 ? days.filter((_, at) => numbers.includes(at + 1)) : null;
}

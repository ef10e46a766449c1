export const DEFAULT_TIME_ZONE = 'Europe/Rome';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Milliseconds since 1970. Passed in wherever a rule depends on the time. */
export type Clock = () => number;

const dayFormats = new Map<string, Intl.DateTimeFormat>();

function dayFormat(timeZone: string): Intl.DateTimeFormat {
  const known = dayFormats.get(timeZone);
  if (known) return known;
  // Swedish dates are ISO dates.
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' });
  dayFormats.set(timeZone, format);
  return format;
}

/** The calendar day, as YYYY-MM-DD, on which an instant falls in a time zone. */
export const dayOf = (at: number, timeZone: string): string => dayFormat(timeZone).format(at);

export function isTimeZone(name: string): boolean {
  try {
    dayFormat(name);
    return true;
  } catch {
    return false;
  }
}

export const toIso = (at: number): string => new Date(at).toISOString();

const clockFormats = new Map<string, Intl.DateTimeFormat>();

/** `2027-03-18 07:55:00`, which sorts as text and which a spreadsheet of any language reads. */
export function wallClock(at: number, timeZone: string): string {
  const format =
    clockFormats.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clockFormats.set(timeZone, format);
  return format.format(at);
}

/** The wait that a `Retry-After` header asks for, in seconds or as a date, up to a day. */
export function retryAfter(header: string | null | undefined, now: number): number | null {
  const wait = /^\d+$/.test(header ?? '')
    ? Number(header) * SECOND
    : Date.parse(header ?? '') - now;
  return Number.isNaN(wait) ? null : Math.min(DAY, Math.max(0, wait));
}

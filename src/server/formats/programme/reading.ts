// What the readers of every format share: the talk that they give, and one way to read a time.
import { DateTime } from 'luxon';
import { findIana } from 'windows-iana';
import type { ProgrammeWarning } from '#shared/programme-import.ts';
import { Refusal } from '#shared/refusal.ts';
import { isTimeZone } from '#shared/time.ts';

export interface ReadOptions {
  /** For times that name none. */
  timezone: string;
}

export interface FileSpeaker {
  name: string;
  biography?: string;
  headline?: string;
}

/** A talk as its file gives it, before its text is tidied and its times are checked. */
export interface RawTalk {
  sourceId?: string;
  title: string;
  description?: string;
  room?: string;
  track?: string;
  language?: string;
  startsAt: number | null;
  endsAt: number | null;
  speakers?: FileSpeaker[];
  streamUrl?: string;
  isBreak?: boolean;
  cancelled?: boolean;
}

export interface Reading {
  warnings: ProgrammeWarning[];
  /** Says so once, however often it is told. */
  warn(kind: ProgrammeWarning['kind'], subject: string): void;
  /** The zone that a file names if it is a known one, else the one to assume. */
  zone(named?: string): string;
  /** An ISO 8601 time. One with no offset is in the named zone. Null if it is empty. */
  instant(iso: string, where: { title: string; zone?: string }): number | null;
  /** Gives NaN for a time that cannot be read, so that one bad talk stops no other. */
  unreadable(cause: Refusal): number;
  /** To refuse with, should no talk at all have a time. */
  firstUnreadable(): Refusal | undefined;
}

export function startReading(options: ReadOptions): Reading {
  const warnings: ProgrammeWarning[] = [];
  const said = new Set<string>();

  function warn(kind: ProgrammeWarning['kind'], subject: string): void {
    if (!said.has(`${kind} ${subject}`)) warnings.push({ kind, subject });
    said.add(`${kind} ${subject}`);
  }

  function zone(named?: string): string {
    if (named && isTimeZone(named)) return named;
    // Outlook writes Windows' names. Territory 001 is each one's main zone.
    const [main] = named ? findIana(named, '001') : [];
    if (main) return main;
    if (named) warn('unknownZone', named);
    warn('zoneAssumed', options.timezone);
    return options.timezone;
  }

  let firstCause: Refusal | undefined;
  function unreadable(cause: Refusal): number {
    firstCause ??= cause;
    return Number.NaN;
  }

  function instant(text: string, where: { title: string; zone?: string }): number | null {
    const iso = text
      .trim()
      .replace(/^(\d{4}-\d\d-\d\d) +/, '$1T')
      .replace(/ ?UTC$/, 'Z');
    if (iso === '') return null;
    const hasOffset = /T.*(Z|[+-]\d\d(:?\d\d)?)$/i.test(iso);
    const time = DateTime.fromISO(iso, { zone: hasOffset ? 'utc' : zone(where.zone) });
    // Luxon would put a bare time of day on today's date.
    if (!time.isValid || !/^\d{4}-?\d\d-?\d\d/.test(iso) || time.year < 1970)
      return unreadable(badTime(where.title, text));
    return time.toMillis();
  }

  return { warnings, warn, zone, instant, unreadable, firstUnreadable: () => firstCause };
}

export const badTime = (title: string, value: string): Refusal =>
  new Refusal('error.bad_talk_time', { title: title.slice(0, 100), value: value.slice(0, 100) });

/** For what a parser throws, which says where. */
export const damaged = (error: unknown): Refusal =>
  new Refusal('error.programme_damaged', { cause: (error as Error).message.slice(0, 200) });

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const objectsIn = (value: unknown): Record<string, unknown>[] =>
  [value].flat().filter(isObject);

/** Text from JSON or XML, where it may be a number, an element, or a map from language to text. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return textOf(value[0]);
  if (!isObject(value)) return '';
  const languages = Object.keys(value).filter((key) => /^[a-z]{2}([-_]\w+)?$/.test(key));
  return ['#text', 'en', ...languages].map((key) => textOf(value[key])).find(Boolean) ?? '';
}

export const paragraphs = (...parts: unknown[]): string =>
  [...new Set(parts.map((part) => textOf(part).trim()))].filter(Boolean).join('\n\n');

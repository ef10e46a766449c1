import { compile } from 'html-to-text';
import {
  readFile,
  type FileToRead,
  type OpenFile,
  type Read,
} from '#server/formats/table/open-file.ts';
import type { Ask } from '#server/formats/table/questions.ts';
import { LIMITS } from '#shared/limits.ts';
import { PROGRAMME_LIMITS, type ProgrammeWarning } from '#shared/programme-import.ts';
import { Refusal } from '#shared/refusal.ts';
import { DAY } from '#shared/time.ts';
import { readFrabJson, readFrabXml } from './frab.ts';
import { readGrid } from './grid.ts';
import { readICalendar, unfolded } from './icalendar.ts';
import { readPretalx } from './pretalx.ts';
import { damaged, isObject, objectsIn, startReading, textOf } from './reading.ts';
import type { FileSpeaker, RawTalk, Reading, ReadOptions } from './reading.ts';
import { readSessionize, sessionsIn } from './sessionize.ts';
import { readSpreadsheet } from './spreadsheet.ts';

/** Stored with each talk, to compare the next file with: add fields, and never change one. */
export interface FileTalk {
  sourceId: string | null;
  title: string;
  description: string | null;
  room: string | null;
  track: string | null;
  language: string | null;
  startsAt: number | null;
  endsAt: number | null;
  speakers: string[];
  streamUrl: string | null;
  isBreak: boolean;
  cancelled: boolean;
  /** The file gives it a time that cannot be read. */
  timeUnread?: true;
}

export interface ProgrammeFile {
  talks: FileTalk[];
  /** One for each name. Ids are no guide, since files give one to many people. */
  speakers: FileSpeaker[];
  warnings: ProgrammeWarning[];
}

/** Reads a programme in any of its formats, told apart by content and never by name. */
export const readProgramme = <Content>(
  file: FileToRead,
  options: ReadOptions,
  use: (programme: ProgrammeFile, ask: Ask) => Content,
): Read<Content> =>
  readFile({ ...file, bytes: unfolded(file.bytes) }, (open) =>
    use(readTalks(open, options), open.ask),
  );

function readTalks(file: OpenFile, options: ReadOptions): ProgrammeFile {
  const reading = startReading(options);
  const raw = readAnyFormat(file, reading);
  if (raw.length === 0 && !file.needsMapping()) throw new Refusal('error.no_talks');
  if (raw.length > PROGRAMME_LIMITS.talks)
    throw new Refusal('error.too_many_talks', { max: PROGRAMME_LIMITS.talks });
  const cause = reading.firstUnreadable();
  if (cause && !raw.some(({ startsAt }) => Number.isFinite(startsAt))) throw cause;
  const speakers = new Map<string, FileSpeaker>();
  const talks = raw.map((talk) => tidy(talk, speakers, reading));
  return { talks, speakers: [...speakers.values()], warnings: reading.warnings };
}

function readAnyFormat(file: OpenFile, reading: Reading): RawTalk[] {
  const text = file.text()?.trimStart() ?? '';
  if (/^BEGIN:VCALENDAR/i.test(text)) return readICalendar(text, reading);
  if (/^(\{|\[\s*[{\]])/.test(text)) return readJson(text, reading);
  const isXml =
    text.startsWith('<') && (/<schedule[\s>]/.test(text) || !/<(table|workbook)/i.test(text));
  if (isXml) return readFrabXml(text, reading);
  return readGrid(file, reading) ?? readSpreadsheet(file, reading);
}

function readJson(text: string, reading: Reading): RawTalk[] {
  const items = objectsIn(parseJson(text));
  const [file = {}] = items;
  const { conference } = isObject(file.schedule) ? file.schedule : file;
  if (isObject(conference) && 'days' in conference) return readFrabJson(conference, reading);
  if ('talks' in file) return readPretalx(file, reading);
  if (sessionsIn(items).length > 0 || 'sessions' in file) return readSessionize(items, reading);
  if ('title' in file && 'start' in file) return items.map((item) => exportedTalk(item, reading));
  throw new Refusal('error.not_a_programme');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw damaged(error);
  }
}

/** A talk as `foyer export programme` writes it. */
function exportedTalk(item: Record<string, unknown>, reading: Reading): RawTalk {
  const title = textOf(item.title);
  return {
    sourceId: textOf(item.id),
    title,
    description: textOf(item.description),
    room: textOf(item.room),
    track: textOf(item.track),
    language: textOf(item.language),
    startsAt: reading.instant(textOf(item.start), { title }),
    endsAt: reading.instant(textOf(item.end), { title }),
    speakers: [item.speakers ?? []].flat().map((name) => ({ name: textOf(name) })),
    streamUrl: textOf(item.stream),
    isBreak: item.type === 'break',
    cancelled: item.status === 'cancelled',
  };
}

const LONGEST_TALK = 366 * DAY;

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 50 },
  selectors: [
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['(', ')'] } },
    { selector: 'img', format: 'skip' },
  ],
});

function tidy(raw: RawTalk, speakers: Map<string, FileSpeaker>, reading: Reading): FileTalk {
  function within(text: string, max: number): string | null {
    if (text.length > max) reading.warn('shortened', raw.title.trim().slice(0, 100));
    return text.replaceAll('\0', '').slice(0, max).toWellFormed().trim() || null;
  }
  const line = (text = '', max: number = LIMITS.name): string | null =>
    within(text.normalize().replace(/\s+/g, ' ').trim(), max);
  const prose = (text = ''): string | null =>
    within(
      (/<\/(p|a|li|b|i|em|strong|div)>|<br\s*\/?>/i.test(text) ? htmlToText(text) : text).replace(
        /\r\n?/g,
        '\n',
      ),
      PROGRAMME_LIMITS.description,
    );

  const title = line(raw.title, PROGRAMME_LIMITS.title) ?? '';
  const names = new Set<string>();
  for (const speaker of raw.speakers?.slice(0, PROGRAMME_LIMITS.speakersOfTalk) ?? []) {
    const name = line(speaker.name);
    if (name === null) continue;
    names.add(name);
    if (speakers.get(name)?.biography) continue;
    speakers.set(name, {
      name,
      biography: prose(speaker.biography) ?? undefined,
      headline: line(speaker.headline) ?? undefined,
    });
  }
  const room = line(raw.room);
  if (title === '') reading.warn('noTitle', room ?? '');
  const stream = line(raw.streamUrl, PROGRAMME_LIMITS.url);
  return {
    sourceId: line(raw.sourceId),
    title,
    description: prose(raw.description),
    room,
    track: line(raw.track),
    language: line(raw.language),
    ...checkedTimes(raw, title, reading),
    speakers: [...names],
    streamUrl: stream && /^https?:\/\//i.test(stream) ? stream : null,
    isBreak: raw.isBreak ?? false,
    cancelled: raw.cancelled ?? false,
  };
}

/** A talk with no usable end is given no length, rather than one that we made up. */
function checkedTimes(
  { startsAt, endsAt: given }: RawTalk,
  title: string,
  reading: Reading,
): Pick<FileTalk, 'startsAt' | 'endsAt' | 'timeUnread'> {
  if (Number.isNaN(startsAt)) {
    reading.warn('badTime', title);
    return { startsAt: null, endsAt: null, timeUnread: true };
  }
  const endsAt = Number.isNaN(given) ? null : given;
  if (startsAt === null) reading.warn('noTime', title);
  else if (endsAt === null) reading.warn('noEnd', title);
  else if (endsAt < startsAt) reading.warn('endsBeforeStart', title);
  return {
    startsAt,
    endsAt:
      startsAt === null ? null : Math.min(Math.max(startsAt, endsAt ?? 0), startsAt + LONGEST_TALK),
  };
}

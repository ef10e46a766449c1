import { DateTime } from 'luxon';
import { unguardFormula } from '#server/formats/table/formula-guard.ts';
import type { OpenFile } from '#server/formats/table/open-file.ts';
import type { Ask } from '#server/formats/table/questions.ts';
import { byHeadings, recordsOf } from '#server/formats/table/tables.ts';
import { DATE_ORDERS, PROGRAMME_LIMITS, TALK_COLUMNS } from '#shared/programme-import.ts';
import type { DateOrder, TalkColumn as Column } from '#shared/programme-import.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import type { RawTalk, Reading } from './reading.ts';
import { orderShownBy, readDuration, readTyped, type Typed } from './typed-times.ts';

const HEADINGS: Record<Column, RegExp[]> = {
  title: [
    /^((session|talk|event)?(title|name)|session|talk|subject|titolo\w*|intervento|sessione)$/,
  ],
  date: [/^((start)?date|day|data(di)?(inizio)?|giorno)$/],
  endDate: [/^(enddate|data(di)?fine)$/],
  start: [
    /^(starts?(time|at)?|begins?|from|time|(ora(di)?|orario(di)?)?inizio|dalle|ora|orario|dataeora|scheduledat)$/,
  ],
  end: [/^(ends?(time|at)?|finish|to|until|(ora(di)?|orario(di)?)?fine|alle)$/],
  duration: [/^((scheduled)?duration|length|durata|minutes|minuti)\w*$/],
  room: [/^(room\w*|location|hall|stage|venue|sala|aula|luogo)$/],
  track: [/^(track\w*|category|theme|topic|percorso|traccia|tema|categoria)$/],
  language: [/^(language|lang|lingua)$/],
  speakers: [/^((speaker|presenter|author)s?(names?)?|relat(ore|ori|rice|rici|orei)|autor[ei])$/],
  speakerFirstName: [/^(speaker)?firstname$/],
  speakerLastName: [/^(speaker)?(lastname|surname)$/],
  description: [/^(description|abstract|summary|descrizione|sommario)$/],
  type: [/^((session)?type|(session)?format|tipo|tipologia)$/],
  status: [/^(status|stato)$/],
  stream: [/^(stream\w*|live(url|link)|diretta)$/],
  id: [/^((session|talk)?(id|code)|codice|uid)$/],
};
type Row = Record<Column, string> & { number: number };

export const TALKS = byHeadings(
  HEADINGS,
  2 * PROGRAMME_LIMITS.talks,
  (uses) => uses.includes('title') && (uses.includes('start') || uses.includes('date')),
);
const EMPTY = Object.fromEntries(TALK_COLUMNS.map((column) => [column, '']));

/** Every sheet with a header is read, since a programme often has one a day. */
export function readSpreadsheet(file: OpenFile, reading: Reading): RawTalk[] {
  const sheets = file
    .tables(TALKS)
    .map((table) =>
      recordsOf(table, (_use, cell) => unguardFormula(cell).trim()).map(
        ({ row, cells }) => ({ ...EMPTY, ...cells, number: row }) as Row,
      ),
    );
  const cells = sheets
    .flat()
    .flatMap(({ date, start, end, endDate }) => [date, start, end, endDate]);
  const order = dateOrderOf(cells, file.ask);
  const talks = sheets.flatMap((rows) => {
    // The date is often written on a day's first row alone.
    let lastDate: string | null = null;
    function timesIn(row: Row): Times {
      if (hasOffset(row.start)) return exactTimes(row, reading);
      const typed = (column: Column): Typed => readTyped(row[column], order) ?? refuse(row, column);
      // The rows under a date that cannot be read are not on the day above it.
      if (row.date) lastDate = readTyped(row.date, order)?.date ?? null;
      lastDate =
        typed('start').date ?? typed('date').date ?? (row.date ? refuse(row, 'date') : lastDate);
      return timesOf(row, lastDate, typed, reading);
    }
    return rows.flatMap((row) => {
      const onlyDate = TALK_COLUMNS.every((column) => column === 'date' || !row[column]);
      // A row with nothing else heads a day, or is a total or a remark.
      if (onlyDate) lastDate = readTyped(row.date, order)?.date ?? lastDate;
      if (onlyDate) return [];
      if (!(row.title || row.start || row.room || row.speakers)) {
        reading.warn(
          'notATalk',
          TALK_COLUMNS.map((column) => row[column])
            .filter(Boolean)
            .join(', ')
            .slice(0, 100),
        );
        return [];
      }
      try {
        return [talkOf(row, timesIn(row))];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return [talkOf(row, { startsAt: reading.unreadable(error), endsAt: null })];
      }
    });
  });
  return joinSpeakers(talks);
}

/** Sessionize writes a talk once for each of its speakers, and so does a merged cell. */
function joinSpeakers(talks: RawTalk[]): RawTalk[] {
  const same = Map.groupBy(talks, (talk) =>
    talk.startsAt || talk.sourceId
      ? JSON.stringify([talk.sourceId, talk.title, talk.startsAt, talk.room]).replace(/\s+/g, ' ')
      : talk,
  );
  return [...same.values()].flatMap(([first, ...more]) =>
    first ? { ...first, speakers: [first, ...more].flatMap(({ speakers = [] }) => speakers) } : [],
  );
}

function refuse(row: Row, column: Column): never {
  throw new Refusal('error.bad_row_time', { row: row.number, value: row[column].slice(0, 100) });
}

/** The order that the file's dates show or, if they could be either, the one that was asked for. */
export function dateOrderOf(cells: string[], ask: Ask): DateOrder {
  const example = (order: string): string | undefined =>
    cells.find((cell) => orderShownBy(cell) === order);
  const [dayFirst, monthFirst, either] = [example('dmy'), example('mdy'), example('either')];
  if (dayFirst && monthFirst) throw new Refusal('error.mixed_dates', { dayFirst, monthFirst });
  if (dayFirst || monthFirst) return dayFirst ? 'dmy' : 'mdy';
  if (!either) return 'dmy';
  const answer = ask({ kind: 'date-order', value: either, options: [...DATE_ORDERS] });
  // Neither way is a safe one to assume.
  if (!answer) throw new Refusal('error.ambiguous_dates', { value: either });
  return answer;
}

type Times = Pick<RawTalk, 'startsAt' | 'endsAt'>;

const hasOffset = (cell: string): boolean =>
  /^\d{4}-\d\d-\d\d[T ]\d\d:[\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(cell);

function exactTimes(row: Row, reading: Reading): Times {
  const startsAt = reading.instant(row.start, row);
  return { startsAt, endsAt: reading.instant(row.end, row) ?? afterDuration(row, startsAt) };
}

function afterDuration(row: Row, startsAt: number | null): number | null {
  if (!row.duration || startsAt === null) return null;
  return startsAt + (readDuration(row.duration) ?? refuse(row, 'duration')) * MINUTE;
}

export const onClock = (day: string, minutes: number, reading: Reading): number =>
  DateTime.fromISO(day, { zone: reading.zone() })
    .plus({ days: Math.floor(minutes / 1440) })
    .set({ hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 })
    .toMillis();

function timesOf(
  row: Row,
  date: string | null,
  typed: (column: Column) => Typed,
  reading: Reading,
): Times {
  const [from, rangeEnd] =
    [typed('start'), typed('date')].find(({ times }) => times.length > 0)?.times ?? [];
  if (from === undefined) return { startsAt: null, endsAt: null };
  if (date === null) throw new Refusal('error.no_row_date', { row: row.number });
  const at = (day: string, minutes: number): number => onClock(day, minutes, reading);
  const startsAt = at(date, from);
  const [to = rangeEnd] = typed('end').times;
  if (to === undefined) return { startsAt, endsAt: afterDuration(row, startsAt) };
  const endDate = typed('end').date ?? typed('endDate').date;
  // 23:00 to 01:00 runs past midnight; 11:00 to 10:00 is a slip, and is reported as one.
  const overnight = endDate === null && to < from && to <= 6 * 60;
  return { startsAt, endsAt: at(endDate ?? date, overnight ? to + 1440 : to) };
}

/** With semicolons or lines between people, a comma is part of a name. */
export function namesIn(cell: string): string[] {
  if (/[;\n|]/.test(cell)) return cell.split(/[;\n|]/);
  const parts = cell.split(',');
  // "Rossi, Maria" is one person, and so is "Ada Example, PhD".
  return parts.every((part) => part.trim().includes(' ')) || parts.length > 2 ? parts : [cell];
}

const talkOf = (row: Row, times: Times): RawTalk => ({
  ...times,
  sourceId: row.id,
  title: row.title,
  description: row.description,
  room: row.room,
  track: row.track,
  language: row.language,
  speakers: [...namesIn(row.speakers), `${row.speakerFirstName} ${row.speakerLastName}`].map(
    (name) => ({ name }),
  ),
  streamUrl: row.stream,
  isBreak: /\b(break|pausa|lunch|pranzo|intervallo)\b/i.test(row.type),
  cancelled: /^(cancel|annullat)/i.test(row.status),
});

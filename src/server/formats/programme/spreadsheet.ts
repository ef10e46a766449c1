import { DateTime } from 'luxon';
import { unguardFormula } from '#server/formats/table/formula-guard.ts';
import { readTable } from '#server/formats/table/read-table.ts';
import { findHeader } from '#server/formats/table/sheet.ts';
import { foldedWords } from '#shared/fold.ts';
import { LIMITS } from '#shared/limits.ts';
import { PROGRAMME_LIMITS, type DateOrder } from '#shared/programme-import.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import type { RawTalk, Reading } from './reading.ts';
import { orderShownBy, readDuration, readTyped, type Typed } from './typed-times.ts';

/** Matched against a heading's folded words, with nothing between them. */
const HEADINGS = {
  title: /^((session|talk|event)?(title|name)|session|talk|subject|titolo\w*|intervento|sessione)$/,
  date: /^((start)?date|day|data(di)?(inizio)?|giorno)$/,
  endDate: /^(enddate|data(di)?fine)$/,
  start:
    /^(starts?(time|at)?|begins?|from|time|(ora(di)?|orario(di)?)?inizio|dalle|ora|orario|dataeora)$/,
  end: /^(ends?(time|at)?|finish|to|until|(ora(di)?|orario(di)?)?fine|alle)$/,
  duration: /^(duration|length|durata|minutes|minuti)\w*$/,
  room: /^(room\w*|location|hall|stage|venue|sala|aula|luogo)$/,
  track: /^(track\w*|category|theme|topic|percorso|traccia|tema|categoria)$/,
  language: /^(language|lang|lingua)$/,
  speakers: /^((speaker|presenter|author)s?(names?)?|relat(ore|ori|rice|rici|orei)|autor[ei])$/,
  description: /^(description|abstract|summary|descrizione|sommario)$/,
  type: /^((session)?type|format|tipo|tipologia)$/,
  status: /^(status|stato)$/,
  stream: /^(stream\w*|live(url|link)|diretta)$/,
  id: /^((session|talk)?(id|code)|codice|uid)$/,
};
type Column = keyof typeof HEADINGS;
type Row = Record<Column, string> & { number: number };

const TABLE_LIMITS = {
  rows: 2 * PROGRAMME_LIMITS.talks,
  columns: LIMITS.guestListColumns,
  unpackedBytes: LIMITS.guestListUnpackedBytes,
};

function columnsOf(header: string[]): Partial<Record<Column, number>> {
  const words = header.map((heading) => foldedWords(heading.replace(/\(.*\)/, '')).join(''));
  const found = Object.entries(HEADINGS).map(
    ([column, pattern]) => [column, words.findIndex((word) => pattern.test(word))] as const,
  );
  return Object.fromEntries(found.filter(([, index]) => index >= 0));
}

function scoreOf(header: string[]): number {
  const columns = columnsOf(header);
  const isUsable = 'title' in columns && ('start' in columns || 'date' in columns);
  return isUsable ? Object.keys(columns).length : 0;
}

/** Every sheet with a header is read, since a programme often has one a day. */
export function readSpreadsheet(bytes: Buffer, reading: Reading): RawTalk[] {
  const sheets = readTable(bytes, TABLE_LIMITS, scoreOf).sheets.flatMap(
    ({ rows }) => rowsOf(rows) ?? [],
  );
  if (sheets.length === 0) throw new Refusal('error.no_programme_columns');
  const order = dateOrderOf(
    sheets.flatMap(({ rows }) => rows),
    reading,
  );
  return sheets.flatMap(({ rows }) => {
    // Merged cells leave the date on a day's first row alone.
    let lastDate: string | null = null;
    return rows.flatMap((row) => {
      const typed = (column: Column): Typed => readTyped(row[column], order) ?? refuse(row, column);
      const onlyDate = Object.keys(HEADINGS).every(
        (column) => column === 'date' || !row[column as Column],
      );
      // A row with nothing else heads a day, or is a total or a remark.
      if (onlyDate) lastDate = readTyped(row.date, order)?.date ?? lastDate;
      if (onlyDate) return [];
      if (hasOffset(row.start)) return [talkOf(row, exactTimes(row, reading))];
      lastDate =
        typed('start').date ?? typed('date').date ?? (row.date ? refuse(row, 'date') : lastDate);
      return [talkOf(row, timesOf(row, lastDate, typed, reading))];
    });
  });
}

function rowsOf(grid: string[][]): { rows: Row[] } | null {
  const { index, score } = findHeader(grid, scoreOf);
  if (score === 0) return null;
  const columns = columnsOf(grid[index] ?? []);
  const rows = grid.slice(index + 1).flatMap((cells, offset) => {
    const values = Object.keys(HEADINGS).map((column) => [
      column,
      unguardFormula(cells[columns[column as Column] ?? -1] ?? '').trim(),
    ]);
    // A header is repeated on each printed page.
    return scoreOf(cells) === score
      ? []
      : [{ ...Object.fromEntries(values), number: index + offset + 2 } as Row];
  });
  return { rows };
}

function refuse(row: Row, column: Column): never {
  throw new Refusal('error.bad_row_time', { row: row.number, value: row[column].slice(0, 100) });
}

/** The order that the file's dates show or, if they could be either, the one that was asked for. */
function dateOrderOf(rows: Row[], { options }: Reading): DateOrder {
  const cells = rows.flatMap(({ date, start, end, endDate }) => [date, start, end, endDate]);
  const example = (order: string): string | undefined =>
    cells.find((cell) => orderShownBy(cell) === order);
  const [dayFirst, monthFirst, either] = [example('dmy'), example('mdy'), example('either')];
  if (dayFirst && monthFirst) throw new Refusal('error.mixed_dates', { dayFirst, monthFirst });
  if (dayFirst || monthFirst) return dayFirst ? 'dmy' : 'mdy';
  if (either && !options.dateOrder) throw new Refusal('error.ambiguous_dates', { value: either });
  return options.dateOrder ?? 'dmy';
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
  const at = (day: string, minutes: number): number =>
    DateTime.fromISO(day, { zone: reading.zone() })
      .plus({ days: Math.floor(minutes / 1440) })
      .set({ hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 })
      .toMillis();

  const startsAt = at(date, from);
  const [to = rangeEnd] = typed('end').times;
  if (to === undefined) return { startsAt, endsAt: afterDuration(row, startsAt) };
  const endDate = typed('end').date ?? typed('endDate').date;
  // 23:00 to 01:00 runs past midnight; 11:00 to 10:00 is a slip, and is reported as one.
  const overnight = endDate === null && to < from && to <= 6 * 60;
  return { startsAt, endsAt: at(endDate ?? date, overnight ? to + 1440 : to) };
}

/** With semicolons or lines between people, a comma is part of a name. */
function namesIn(cell: string): string[] {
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
  speakers: namesIn(row.speakers).map((name) => ({ name })),
  streamUrl: row.stream,
  isBreak: /\b(break|pausa|lunch|pranzo|intervallo)\b/i.test(row.type),
  cancelled: /^(cancel|annullat)/i.test(row.status),
});

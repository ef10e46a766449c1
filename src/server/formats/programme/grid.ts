// The timetable that organisers draw by hand: times down, rooms across, and the day above it.
import { unguardFormula } from '#server/formats/table/formula-guard.ts';
import type { OpenFile } from '#server/formats/table/open-file.ts';
import { HEADER_SEARCH_ROWS, isFilled, type Row, type Sheet } from '#server/formats/table/sheet.ts';
import { fold } from '#shared/fold.ts';
import { PROGRAMME_LIMITS, type DateOrder } from '#shared/programme-import.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RawTalk, Reading } from './reading.ts';
import { dateOrderOf, namesIn, onClock, TALKS } from './spreadsheet.ts';
import { dateWithin, readTyped } from './typed-times.ts';

const ROOM =
  /\b(room|hall|stage|track|auditorium|theat(re|er)|lab|sala|salone|aula|palco|saal|raum|salle)/;
const BREAK = /^(coffee|tea|lunch|break|pausa|pranzo|intervallo)\b|\bbreak$/;
const NAME = /^\p{Lu}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,2} \p{Lu}[\p{L}'’-]+$/u;
/** Such a line's date is the file's own, and no day of the event. */
const ABOUT_FILE = /\b(export|esporta|generat|print|stampat|updat|aggiorna|creat|version|revis)/;
const REMARKS = /^(notes?|remarks?|comments?|commenti|osservazioni)$/i;
const NIGHT_ENDS = 6 * 60;

interface Slot {
  row: Row;
  date: string | null;
  times: number[];
  /** By column. */
  rooms: Map<number, string>;
}

const textAt = ({ cells }: Row, column: number): string =>
  unguardFormula(cells[column] ?? '').trim();
const meaningOf = (heading: string): string | undefined => TALKS.recognise([heading], [], true)[0];
const isWhen = (cell: string): boolean =>
  cell.length < 60 &&
  /\d/.test(cell) &&
  (readTyped(cell, 'dmy') ?? readTyped(cell, 'mdy')) !== null;

/** How many columns of dates and times a row begins with, if it is a line of the timetable. */
function timeColumns(row: Row | undefined): number {
  if (!row) return 0;
  const first = row.cells.findIndex((cell) => isFilled(cell) && !isWhen(cell));
  const lead = row.cells.slice(0, first < 0 ? undefined : first);
  return lead.findLastIndex((cell) => isFilled(cell) && readTyped(cell, 'dmy')?.times.length) + 1;
}

/** The rooms that a row names, if it heads the lines under it and is no header of a list. */
function roomsIn(rows: Row[], at: number): Map<number, string> | null {
  const row = rows[at];
  if (!row || timeColumns(row) > 0) return null;
  const next = rows.slice(at + 1, at + 3).find(({ cells }) => cells.filter(isFilled).length > 1);
  const lead = timeColumns(next);
  const named = row.cells.flatMap((_cell, column) => {
    const name = textAt(row, column).replace(/\s+/g, ' ');
    return name && column >= lead && !REMARKS.test(name) ? [[column, name] as const] : [];
  });
  const isRoom = (name: string): boolean => /^(room|track|ignore)$/.test(meaningOf(name) ?? '');
  return lead > 0 && named.length > 1 && named.every(([, name]) => isRoom(name))
    ? new Map(named)
    : null;
}

/** Null unless the file is such a grid. */
export function readGrid(file: OpenFile, reading: Reading): RawTalk[] | null {
  const grids = file.sheets(TALKS).flatMap((sheet) => {
    const top = sheet.rows.slice(0, HEADER_SEARCH_ROWS);
    const first = top.findIndex((row) => timeColumns(row) > 0);
    const heads = top.slice(0, Math.max(0, first)).map((_row, at) => roomsIn(top, at));
    const rooms = heads.findLast(Boolean);
    return rooms ? { sheet, names: [...rooms.values()] } : [];
  });
  const names = grids[0]?.names;
  if (!names) return null;
  // Unknown headings may as well be those of a list.
  const areRooms = names.filter((name) => ROOM.test(fold(name))).length > 1;
  const options: ['rooms', 'list'] | ['list', 'rooms'] = areRooms
    ? ['rooms', 'list']
    : ['list', 'rooms'];
  const value = names.join(', ').slice(0, 100);
  if ((file.ask({ kind: 'grid', value, options }) ?? options[0]) === 'list') return null;

  const whens = grids.flatMap(({ sheet: { name, rows } }) => [
    name ?? '',
    ...rows.flatMap(({ cells }) => cells.find(isFilled) ?? []),
  ]);
  const order = dateOrderOf(whens, file.ask);
  return grids.flatMap(({ sheet }) => talksIn(slotsIn(sheet, order, reading), reading));
}

function slotsIn({ name, rows }: Sheet, order: DateOrder, reading: Reading): Slot[] {
  let date = dateWithin(name ?? '', order);
  let rooms: Map<number, string> | null = null;
  return rows.flatMap((row, at) => {
    const lead = timeColumns(row);
    const heading = roomsIn(rows, at);
    const when = row.cells.slice(0, lead || undefined).join(' ');
    const dated = !rooms && ABOUT_FILE.test(fold(when)) ? null : dateWithin(when, order);
    date = dated ?? date;
    rooms = heading ?? rooms;
    if (!rooms || heading) return [];
    if (lead === 0) {
      if (!dated) reading.warn('notATalk', row.cells.filter(isFilled).join(', ').slice(0, 100));
      return [];
    }
    const times = row.cells.slice(0, lead).flatMap((cell) => readTyped(cell, order)?.times ?? []);
    return { row, date, times, rooms };
  });
}

/** What a line holds, by column. A cell that crosses every room, or is written in each, is in none. */
function cellsOf({ row, rooms }: Slot): { column: number; text: string; room?: string }[] {
  const cells = [...rooms].flatMap(([column, room]) => {
    const text = textAt(row, column);
    return text ? { column, text, room } : [];
  });
  const [first] = cells;
  const isForAll =
    first &&
    ((row.spans?.get(first.column) ?? 1) >= rooms.size ||
      (cells.length === rooms.size && cells.every(({ text }) => text === first.text)));
  return isForAll ? [{ ...first, room: undefined }] : cells;
}

function talksIn(slots: Slot[], reading: Reading): RawTalk[] {
  const talks: { text: string; room?: string; startsAt: number; endsAt: number | null }[] = [];
  let above = new Map<number, (typeof talks)[number]>();
  for (const [at, slot] of slots.entries()) {
    const { row, date, times } = slot;
    if (date === null) throw new Refusal('error.no_grid_date', { row: row.number });
    const [from = 0, given] = times;
    const next = slots.slice(at + 1, at + 5).find((later) => later.times[0] !== from);
    const to = given ?? (next?.date === date ? next.times[0] : undefined);
    const startsAt = onClock(date, from, reading);
    const isOvernight = to !== undefined && to < from && to <= NIGHT_ENDS;
    const endsAt = to === undefined ? null : onClock(date, isOvernight ? to + 1440 : to, reading);
    const here = new Map<number, (typeof talks)[number]>();
    for (const { column, text, room } of cellsOf(slot)) {
      let talk = above.get(column);
      // A cell that is merged down is in each of its lines, and so is a time with two lines beside it.
      if (talk?.text === text && slots[at - 1]?.date === date) talk.endsAt = endsAt ?? startsAt;
      else if (talk?.startsAt === startsAt) talk.text += `\n${text}`;
      else talks.push((talk = { text, room, startsAt, endsAt }));
      here.set(column, talk);
    }
    if (talks.length > PROGRAMME_LIMITS.talks) break;
    above = here;
  }
  return talks.map(({ text, ...talk }) => ({ ...talk, ...wordsOf(text) }));
}

/** The first line is the title. Lines of names are its speakers, and the rest describes it. */
function wordsOf(text: string): Omit<RawTalk, 'startsAt' | 'endsAt'> {
  const [title = '', ...lines] = text.split(/\r?\n/).filter(isFilled);
  const peopleIn = (line: string): string[] => namesIn(line.replace(/ (&|and|e) /g, ', '));
  const isPeople = (line: string): boolean =>
    peopleIn(line).every((name) => NAME.test(name.trim()));
  return {
    title,
    speakers: lines
      .filter(isPeople)
      .flatMap(peopleIn)
      .map((name) => ({ name })),
    description: lines.filter((line) => !isPeople(line)).join('\n'),
    isBreak: lines.length === 0 && title.length < 25 && BREAK.test(fold(title)),
  };
}

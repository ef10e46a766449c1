import type { OpenFile } from '#server/formats/table/open-file.ts';
import { isFilled } from '#server/formats/table/sheet.ts';
import type { Table, Vocabulary } from '#server/formats/table/tables.ts';
import { aboutFile, IDENTIFYING_USES, IMPORTED_FIELDS } from '#shared/guest-list.ts';
import { COLUMN_USES, type ColumnUse } from '#shared/column-uses.ts';
import type { ImportedField, ImportWarning } from '#shared/guest-list.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { createRowReader, type GuestRow, type GuestValues } from './guest-rows.ts';
import { headerScore } from './header-words.ts';
import { doubtfulStatusHeading, isOwnExport, recogniseColumns } from './recognise-columns.ts';
import { createStatusReader } from './row-status.ts';
import { readStatus } from './status-words.ts';

export interface GuestList {
  rows: GuestRow[];
  warnings: ImportWarning[];
  /** The columns that are not the code but could be, likeliest first. */
  codeCandidates: string[];
  /** The last row, if the file ends with it and no line end. */
  unfinished: { row: GuestRow; text: string; lacksCells: boolean; use: ColumnUse } | null;
}

type GuestTable = Table<ColumnUse>;

const GUESTS: Vocabulary<ColumnUse> = {
  mostRows: LIMITS.guestListRows,
  uses: COLUMN_USES,
  spare: ['custom', 'ignore'],
  score: headerScore,
  recognise: recogniseColumns,
  isEnough: (uses) => uses.some((use) => IDENTIFYING_USES.includes(use)),
};

/** Reads a guest list as a ticketing service or a person wrote it. */
export function readGuestList(file: OpenFile): GuestList {
  const tables = file.tables(GUESTS);
  const statusOf = createStatusReader(tables, file.ask);
  const isOneOfSeveral = file.hasSeveralLists();
  const warnings = tables.length === 0 ? [] : doubtsAbout(file, tables);
  const rows: GuestRow[] = [];
  for (const table of tables) {
    const read = createRowReader({
      table,
      sheet: isOneOfSeveral ? table.name : null,
      of: {
        headings: new Set(table.headings),
        dropped: fieldsOf(table.usesBefore).filter((was) => !fieldsOf(table.uses).includes(was)),
        isOwnExport: isOwnExport(table.headings),
      },
      encoding: file.encoding(),
      common: isOneOfSeveral ? saidByName(table) : {},
      statusOf: (cells) => statusOf(table, cells),
      warnings,
    });
    for (const row of table.rows) {
      if (rows.push(...read(row)) > LIMITS.guestListRows)
        throw new Refusal('error.too_many_rows', { max: LIMITS.guestListRows });
    }
  }
  return {
    rows,
    warnings,
    codeCandidates: [...new Set(tables.flatMap(codeCandidatesIn))],
    unfinished: unfinishedIn(tables[0], rows.at(-1)),
  };
}

function doubtsAbout(file: OpenFile, tables: GuestTable[]): ImportWarning[] {
  const isNamed = ({ uses }: GuestTable): boolean => uses.some((use) => use.includes('Name'));
  const states = tables.flatMap(
    ({ headings, uses, sample }) => doubtfulStatusHeading(headings, uses, sample) ?? [],
  );
  return [
    ...file.passedOver().map((name) => aboutFile('other-sheet', name)),
    ...(tables.some(({ hasHeader }) => !hasHeader) ? [aboutFile('no-header', '')] : []),
    ...(tables.every(isNamed) ? [] : [aboutFile('no-name-column', '')]),
    ...Array.from(new Set(states), (heading) => aboutFile('not-a-status-column', heading)),
  ];
}

const FILLED_BY: Partial<Record<ColumnUse, ImportedField[]>> = {
  fullName: ['firstName', 'lastName'],
  fullNameSurnameFirst: ['firstName', 'lastName'],
  fallbackEmail: ['email'],
  paid: ['status'],
  blocked: ['status'],
};

const fieldsOf = (uses: ColumnUse[]): ImportedField[] =>
  IMPORTED_FIELDS.filter((field) =>
    uses.some((use) => use === field || FILLED_BY[use]?.includes(field)),
  );

/** A sheet called "Speakers" gives its rows a type, and one called "Cancelled" a status. */
function saidByName({ name }: GuestTable): GuestValues {
  const title = name?.trim() ?? '';
  if (/^(sheet|foglio|tabelle|feuille?|feuil|hoja|table|page|pagina)? ?\d*$/i.test(title))
    return {};
  const status = title.length > 3 ? readStatus(title) : null;
  if (status === 'valid' || /^invit/i.test(title)) return {};
  return status ? { status } : { ticketType: title };
}

/** Columns in which every row has a word of its own, with a digit or in capitals. */
function codeCandidatesIn({ headings, uses, rows }: GuestTable): string[] {
  const isCodeLike = (cell: string): boolean =>
    /^(?=.*\d|[A-Z]+$)[^\s@]{4,}$/.test(cell) && !/^\d{1,4}[-/.]\d\d?[-/.]\d/.test(cell);
  const candidates = headings.flatMap((heading, at) => {
    if (uses[at] !== 'custom' && uses[at] !== 'sourceId') return [];
    const cells = rows.map((row) => row.cells[at]?.trim() ?? '').filter(Boolean);
    const fits = cells.length > rows.length / 2 && cells.every(isCodeLike);
    if (!fits || new Set(cells).size < cells.length) return [];
    return [{ heading, variety: new Set(cells.slice(0, 5).join('')).size }];
  });
  return candidates.toSorted((a, b) => b.variety - a.variety).map(({ heading }) => heading);
}

function unfinishedIn(
  table: GuestTable | undefined,
  row: GuestRow | undefined,
): GuestList['unfinished'] {
  const last = table?.unfinished;
  if (!table || !last || row?.row !== last.number) return null;
  const width = table.headings.length;
  const isWhole = ({ cells }: typeof last): boolean => cells.length >= width;
  return {
    row,
    text: last.cells.filter(isFilled).join(', ').slice(0, LIMITS.name),
    // Where other rows leave out their empty cells too, that is how the file is written.
    lacksCells: !isWhole(last) && table.rows.every((other) => other === last || isWhole(other)),
    use: table.uses[last.cells.length - 1] ?? 'ignore',
  };
}

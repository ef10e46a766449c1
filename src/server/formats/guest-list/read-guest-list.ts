import { readTable } from '#server/formats/table/read-table.ts';
import {
  filledCells,
  findHeader,
  HEADER_SEARCH_ROWS,
  type Sheet,
} from '#server/formats/table/sheet.ts';
import { IDENTIFYING_USES, isRepeatableUse } from '#shared/guest-list.ts';
import type { ColumnUse, ImportWarning, ImportWarningKind } from '#shared/guest-list.ts';
import { looksLikeEmail } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { cleanText } from './cells.ts';
import { readGuestRows, type GuestRow, type GuestTable } from './guest-rows.ts';
import { headerScore } from './header-words.ts';
import { doubtfulStatusHeading, recogniseColumns } from './recognise-columns.ts';

export interface GuestColumn {
  heading: string;
  use: ColumnUse;
  examples: string[];
}

/** The user's word on a column, named by its heading, in place of what was recognised. */
export interface ColumnChoice {
  heading: string;
  use: ColumnUse;
}

export interface GuestList {
  sheet: string | null;
  encoding: string | null;
  columns: GuestColumn[];
  /** No column says who anyone is, so there are no rows until the user names one. */
  needsMapping: boolean;
  rows: GuestRow[];
  warnings: ImportWarning[];
}

const SAMPLE_ROWS = 500;
const EXAMPLES = 3;
const TABLE_LIMITS = {
  rows: LIMITS.guestListRows,
  columns: LIMITS.guestListColumns,
  unpackedBytes: LIMITS.guestListUnpackedBytes,
};

/** Reads a guest list as a ticketing service or a person wrote it. It touches no database. */
export function readGuestList(bytes: Buffer, choices: readonly ColumnChoice[] = []): GuestList {
  const { sheets, encoding } = readTable(bytes, TABLE_LIMITS, headerScore);
  const { sheet, others } = chooseSheet(sheets);
  const { headings, body, hasHeader } = splitAtHeader(sheet.rows);
  if (body.length === 0) throw new Refusal('error.no_rows');

  const sample = body.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.map(cleanText));
  const recognised = hasHeader
    ? recogniseColumns(headings, sample)
    : headings.map((): ColumnUse => 'custom');
  const uses = withChoices(headings, recognised, choices);
  const columns = headings.map((heading, index) => ({
    heading,
    use: uses[index] ?? 'custom',
    examples: [...new Set(sample.flatMap((row) => row[index]?.slice(0, 80) || []))].slice(
      0,
      EXAMPLES,
    ),
  }));
  const file = { sheet: sheet.name, encoding, columns };
  if (!uses.some((use) => IDENTIFYING_USES.includes(use))) {
    return { ...file, needsMapping: true, rows: [], warnings: [] };
  }

  const { rows, warnings } = readGuestRows({
    headings,
    uses,
    body,
    mayHaveSlipped: sheet.name === null,
  });
  const about = (kind: ImportWarningKind, value: string): ImportWarning => ({
    kind,
    value,
    row: null,
    otherRow: null,
  });
  const doubtful = doubtfulStatusHeading(headings, uses, sample);
  return {
    ...file,
    needsMapping: false,
    rows,
    warnings: [
      ...others.map((name) => about('other-sheet', name)),
      ...(uses.some((use) => use.includes('Name')) ? [] : [about('no-name-column', '')]),
      ...(doubtful ? [about('not-a-status-column', doubtful)] : []),
      ...warnings,
    ],
  };
}

/** The sheet with the best header, and the names of others that look like guest lists too. */
function chooseSheet(sheets: Sheet[]): { sheet: Sheet; others: string[] } {
  const [best, ...rest] = sheets
    .filter(({ rows }) => rows.some((row) => filledCells(row) > 0))
    .map((sheet) => ({ sheet, score: findHeader(sheet.rows, headerScore).score }))
    .toSorted((a, b) => b.score - a.score);
  if (!best) throw new Refusal('error.empty_file');
  return {
    sheet: best.sheet,
    others: rest.flatMap(({ sheet, score }) => (score > 1 ? (sheet.name ?? []) : [])),
  };
}

function splitAtHeader(
  rows: string[][],
): Pick<GuestTable, 'headings' | 'body'> & { hasHeader: boolean } {
  const found = findHeader(rows, (row) =>
    row.some((cell) => looksLikeEmail(cell.trim())) ? 0 : headerScore(row),
  );
  // With no heading that is known, the header is the first of the widest rows, unless that is a person.
  const widths = rows.slice(0, HEADER_SEARCH_ROWS).map(filledCells);
  const index = found.score > 0 ? found.index : widths.indexOf(Math.max(...widths));
  const header = (rows[index] ?? []).map(cleanText);
  const hasHeader = !header.some(looksLikeEmail);

  const key = (cells: string[]): string =>
    cells.map(cleanText).filter(Boolean).join('\n').toLowerCase();
  const headerKey = key(header);
  const first = header.findIndex(Boolean);
  const repeatsHeader = (cells: string[]): boolean =>
    cleanText(cells[first] ?? '').toLowerCase() === header[first]?.toLowerCase() &&
    key(cells) === headerKey;
  const body = rows
    .map((cells, row) => ({ row: row + 1, cells }))
    .slice(hasHeader ? index + 1 : 0)
    .filter(
      ({ cells }) => cells.some((cell) => cell.trim()) && !(hasHeader && repeatsHeader(cells)),
    );
  return { headings: uniqueHeadings(hasHeader ? header : header.map(() => '')), body, hasHeader };
}

/** Headings name custom fields and the user's choices, so each must be there and be different. */
function uniqueHeadings(header: string[]): string[] {
  const taken = new Set<string>();
  return header.slice(0, LIMITS.guestListColumns).map((cell, index) => {
    const base = cell.slice(0, LIMITS.name).toWellFormed() || `(${index + 1})`;
    let heading = base;
    for (let copy = 2; taken.has(heading); copy += 1) heading = `${base} (${copy})`;
    taken.add(heading);
    return heading;
  });
}

function withChoices(
  headings: string[],
  recognised: ColumnUse[],
  choices: readonly ColumnChoice[],
): ColumnUse[] {
  let uses = recognised;
  for (const { heading, use } of choices) {
    const chosen = headings.indexOf(heading);
    if (chosen < 0)
      throw new Refusal('error.unknown_column', { heading, headings: headings.join(', ') });
    // The column that had this use until now keeps its data as a custom field.
    uses = uses.map((old, index) =>
      index === chosen ? use : old === use && !isRepeatableUse(use) ? 'custom' : old,
    );
  }
  return uses;
}

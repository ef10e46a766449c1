import Papa from 'papaparse';
import * as XLSX from 'xlsx';
import type { ExportFormat } from '#shared/export.ts';
import { Refusal } from '#shared/refusal.ts';
import { guardLookalike, guardFormula, guardNumber } from './formula-guard.ts';

type Value = string | string[] | number | boolean | null;

export interface ExportTable {
  columns: string[];
  /** Custom fields are an object in JSON and further columns in a table. */
  rows: { values: Record<string, Value>; custom?: Record<string, string> }[];
}

const SHEET_NAME = 'Sheet1';
const XLS_LIMITS = { rows: 65_535, columns: 256 };
/** SheetJS never finishes writing an XLS with a cell that overflows one 8,224-byte record. */
const XLS_CELL = 4000;
/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A CSV for a `spreadsheet` shields its long numbers in a way that a program would not expect. */
export function writeTable(
  table: ExportTable,
  format: ExportFormat,
  reader: 'program' | 'spreadsheet' = 'program',
): Buffer {
  switch (format) {
    case 'json':
      return Buffer.from(`${JSON.stringify(toObjects(table), null, 2)}\n`);
    case 'csv': {
      const guarded = toGrid(table, (cell) =>
        reader === 'spreadsheet' ? guardNumber(guardFormula(cell)) : guardFormula(cell),
      );
      return Buffer.from(`${BYTE_ORDER_MARK}${Papa.unparse(guarded)}\r\n`);
    }
    case 'html':
      return Buffer.from(toHtml(toGrid(table, guardLookalike)));
    case 'xls':
    case 'xlsx':
      return toWorkbook(toGrid(table, guardLookalike), format);
  }
}

const toObjects = ({ columns, rows }: ExportTable): object[] =>
  rows.map(({ values, custom }) => ({
    ...Object.fromEntries(columns.map((column) => [column, values[column] ?? null])),
    ...(custom && { custom }),
  }));

/** Everything is text, so that a spreadsheet neither rounds a long code nor runs a name. */
function toGrid({ columns, rows }: ExportTable, guard: (cell: string) => string): string[][] {
  const customColumns = [...new Set(rows.flatMap(({ custom = {} }) => Object.keys(custom)))];
  const body = rows.map(({ values, custom = {} }) => [
    ...columns.map((column) => toCell(values[column])),
    ...customColumns.map((column) => (Object.hasOwn(custom, column) ? (custom[column] ?? '') : '')),
  ]);
  return [[...columns, ...customColumns], ...body].map((row) => row.map(guard));
}

/** A lone item with a comma gets a semicolon too, or it would read back as a list of two. */
function toCell(value: Value | undefined): string {
  if (!Array.isArray(value)) return String(value ?? '');
  return value.length === 1 && value[0]?.includes(',') ? `${value[0]};` : value.join('; ');
}

/** In XLSX, _x0041_ stands for a character, unless its underscore is itself spelt that way. */
const escapeUnderscores = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

function toWorkbook(grid: string[][], format: 'xls' | 'xlsx'): Buffer {
  const tooLarge = grid.length - 1 > XLS_LIMITS.rows || (grid[0]?.length ?? 0) > XLS_LIMITS.columns;
  if (format === 'xls' && tooLarge) throw new Refusal('error.too_large_for_xls', XLS_LIMITS);
  if (format === 'xls' && grid.some((row) => row.some((cell) => cell.length > XLS_CELL)))
    throw new Refusal('error.cell_too_long_for_xls', { max: XLS_CELL });
  const cells = format === 'xlsx' ? grid.map((row) => row.map(escapeUnderscores)) : grid;
  const workbook = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(cells, { dense: true }), SHEET_NAME);
  // An XLS without a shared string table cuts its cells at 255 characters.
  return XLSX.write(workbook, {
    type: 'buffer',
    bookType: format,
    bookSST: true,
    compression: true,
  }) as Buffer;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const escapeHtml = (text: string): string =>
  text.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);

function toHtml([header = [], ...rows]: string[][]): string {
  const line = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`;
  return [
    '<!doctype html>',
    // The style makes Excel, which opens HTML too, take every cell as text.
    `<html><head><meta charset="utf-8"><title>${SHEET_NAME}</title><style>td,th{white-space:pre-wrap;mso-number-format:"\\@"}</style></head>`,
    '<body><table>',
    line('th', header),
    ...rows.map((row) => line('td', row)),
    '</table></body></html>\n',
  ].join('\n');
}

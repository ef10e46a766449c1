// Writes a table a page at a time, so that neither memory nor a scan has to wait for all of it.
import Papa from 'papaparse';
import { SHEET_NAME, type CsvSeparator, type ExportFormat } from '#shared/export.ts';
import { pagesOf, type ExportTable, type Value } from './export-table.ts';
import { escapeMarkup, guardForCsv, guardLookalike } from './formula-guard.ts';
import type { Grid } from './sheet.ts';

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A CSV for a `spreadsheet` shields its long numbers in a way that a program would not expect. */
export async function* writeTable(
  table: ExportTable,
  format: ExportFormat,
  reader: 'program' | 'spreadsheet' = 'program',
  separator: CsvSeparator = ',',
): AsyncGenerator<Uint8Array | string> {
  const guard = (cell: string): string => guardForCsv(cell, reader);
  const grid = toGrid(table, format === 'csv' ? guard : guardLookalike);
  if (format === 'json') yield* toJson(table);
  if (format === 'csv') yield* toCsv(grid, separator);
  if (format === 'html') yield* toHtml(grid);
  if (format === 'xlsx') yield* (await import('./write-xlsx.ts')).toXlsx(grid);
  if (format === 'xls') yield await (await import('./write-xls.ts')).toXls(grid);
}

async function* toJson(table: ExportTable): AsyncGenerator<string> {
  let before = '[';
  for await (const page of pagesOf(table)) {
    const objects = page.map(({ values, custom }) => ({
      ...Object.fromEntries(table.columns.map((column) => [column, values[column] ?? null])),
      ...(custom && { custom }),
    }));
    yield before + JSON.stringify(objects, null, 2).slice(1, -2);
    before = ',';
  }
  yield before === '[' ? '[]\n' : '\n]\n';
}

async function customColumnsOf(table: ExportTable): Promise<string[]> {
  const found = new Set<string>();
  for await (const page of pagesOf(table)) {
    if (typeof table.rows === 'function' && !page[0]?.custom) break;
    for (const { custom = {} } of page) for (const name of Object.keys(custom)) found.add(name);
  }
  return [...found];
}

/** Everything is text, so that a spreadsheet neither rounds a long code nor runs a name. */
async function* toGrid(table: ExportTable, guard: (cell: string) => string): Grid {
  const more = await customColumnsOf(table);
  yield [[...table.columns, ...more].map(guard)];
  for await (const page of pagesOf(table)) {
    yield page.map(({ values, custom = {} }) => [
      ...table.columns.map((column) => guard(toCell(values[column]))),
      ...more.map((column) => guard(Object.hasOwn(custom, column) ? (custom[column] ?? '') : '')),
    ]);
  }
}

/** A lone item with a comma gets a semicolon too, or it would read back as a list of two. */
function toCell(value: Value | undefined): string {
  if (!Array.isArray(value)) return String(value ?? '');
  return value.length === 1 && value[0]?.includes(',') ? `${value[0]};` : value.join('; ');
}

async function* toCsv(grid: Grid, delimiter: CsvSeparator): AsyncGenerator<string> {
  let mark = BYTE_ORDER_MARK;
  for await (const page of grid) {
    yield `${mark}${Papa.unparse(page, { delimiter })}\r\n`;
    mark = '';
  }
}

async function* toHtml(grid: Grid): AsyncGenerator<string> {
  // The style makes Excel, which opens HTML too, take every cell as text.
  yield `<!doctype html>\n<html><head><meta charset="utf-8"><title>${SHEET_NAME}</title><style>td,th{white-space:pre-wrap;mso-number-format:"\\@"}</style></head>\n<body><table>\n`;
  let tag = 'th';
  const line = (cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeMarkup(cell)}</${tag}>`).join('')}</tr>\n`;
  for await (const page of grid) {
    yield page.map(line).join('');
    tag = 'td';
  }
  yield '</table></body></html>\n';
}

import * as XLSX from 'xlsx';
import { Refusal } from '#shared/refusal.ts';
import { isFilled, type Row, type Sheet, type TableLimits } from './sheet.ts';
import { withoutVastRanges } from './vast-ranges.ts';

/** A spreadsheet keeps 15 significant digits; any beyond them are lost. */
const LARGEST_EXACT_NUMBER = 999_999_999_999_999;
const ZIP_DIRECTORY_ENTRY = Buffer.from('PK\x01\x02', 'latin1');

export const isWorkbook = (bytes: Buffer): boolean =>
  ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));

/** Reads XLSX, XLS and ODS from bytes, and from text the HTML and XML that get saved as ".xls". */
export function readWorkbook(source: Buffer | string, limits: TableLimits): Sheet[] {
  if (typeof source !== 'string' && unpackedSize(source) > limits.unpackedBytes) {
    throw new Refusal('error.file_unpacks_too_large', { max: limits.unpackedBytes / 2 ** 20 });
  }
  const { Sheets, SheetNames, Workbook } = parse(withoutVastRanges(source, limits));
  const hidden = new Set(Workbook?.Sheets?.filter((sheet) => sheet.Hidden).map(({ name }) => name));
  const date1904 = Boolean(Workbook?.WBProps?.date1904);
  return SheetNames.filter((name) => !hidden.has(name)).map((name) => ({
    name,
    rows: rowsOf(Sheets[name] ?? {}, date1904, limits),
  }));
}

function rowsOf(sheet: XLSX.WorkSheet, date1904: boolean, limits: TableLimits): Row[] {
  const rows = new Map<number, Row>();
  const grid: XLSX.CellObject[][] = sheet['!data'] ?? [];
  // `forEach` passes over the holes, of which a row far down leaves a million.
  grid.forEach((line, index) => {
    const cells = Array.from(line.slice(0, limits.columns), (cell) => cellText(cell, date1904));
    if (line.slice(limits.columns).some((cell) => cellText(cell, date1904)))
      throw new Refusal('error.too_many_columns', { max: limits.columns });
    if (cells.some(isFilled))
      rows.set(index, { number: index + 1, cells, hidden: sheet['!rows']?.[index]?.hidden });
  });
  if (rows.size > limits.rows) throw new Refusal('error.too_many_rows', { max: limits.rows });

  for (const { s: from, e: to } of sheet['!merges'] ?? []) {
    const first = rows.get(from.r);
    const text = first?.cells[from.c];
    if (!first || !text) continue;
    if (to.c > from.c) first.spans = (first.spans ?? new Map()).set(from.c, to.c - from.c + 1);
    // A cell that is merged down belongs to each of its rows.
    for (let index = from.r + 1; index <= Math.min(to.r, grid.length); index += 1) {
      const cells = rows.get(index)?.cells;
      if (!cells) continue;
      while (cells.length < from.c) cells.push('');
      cells[from.c] = text;
    }
  }
  return [...rows.values()];
}

function parse(source: Buffer | string): XLSX.WorkBook {
  try {
    return XLSX.read(source, {
      type: typeof source === 'string' ? 'string' : 'buffer',
      dense: true,
      // Keeps the text of an HTML table as text, so that 000123 is not made a number.
      raw: true,
      // Which rows are hidden is read only with the styles.
      cellStyles: true,
      cellFormula: false,
      cellHTML: false,
      cellNF: true,
    });
  } catch (error) {
    const locked = error instanceof Error && /password|encrypt/i.test(error.message);
    throw new Refusal(locked ? 'error.workbook_locked' : 'error.workbook_damaged');
  }
}

/** What a ZIP's directory says its files come to, read before anything is unpacked. */
function unpackedSize(bytes: Buffer): number {
  let total = 0;
  const end = bytes.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  if (end < 0 || end + 20 > bytes.length) return 0;
  let entry = bytes.indexOf(ZIP_DIRECTORY_ENTRY, bytes.readUInt32LE(end + 16));
  while (entry >= 0 && entry + 28 <= bytes.length) {
    total += bytes.readUInt32LE(entry + 24);
    entry = bytes.indexOf(ZIP_DIRECTORY_ENTRY, entry + 46);
  }
  return total;
}

function cellText(cell: XLSX.CellObject | undefined, date1904: boolean): string {
  if (cell?.v === undefined || cell.t === 'e' || cell.t === 'z') return '';
  if (typeof cell.v !== 'number')
    return cell.t === 's' ? String(cell.v) : (cell.w ?? String(cell.v));
  const format = typeof cell.z === 'string' ? cell.z : '';
  if (XLSX.SSF.is_date(format)) {
    const layout = Number.isInteger(cell.v) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss';
    // Below 1 it is a time of day, which has no year to shift.
    return String(XLSX.SSF.format(layout, cell.v, { date1904: date1904 && cell.v >= 1 }));
  }
  // Written as Excel writes it to a text file, so that one rule spots the loss in both.
  if (Math.abs(cell.v) > LARGEST_EXACT_NUMBER) return cell.v.toExponential().toUpperCase();
  return Number.isInteger(cell.v) && spellsCode(format)
    ? (cell.w?.trim() ?? String(cell.v))
    : String(cell.v);
}

/** Formats such as 000-000 and "T-"0 are part of a code. Those of amounts only decorate a number. */
const spellsCode = (format: string): boolean =>
  !/^(General|@|)$/i.test(format) &&
  !/[#0],[#0]|0\.[0#]|%|E[+-]|[$€£]/.test(format.replace(/"[^"$€£]*"|\\./g, ' '));

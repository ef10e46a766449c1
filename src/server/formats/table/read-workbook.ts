import * as XLSX from 'xlsx';
import { Refusal } from '#shared/refusal.ts';
import type { Sheet, TableLimits } from './sheet.ts';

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
  const workbook = parse(source, limits);
  const hidden = new Set(
    workbook.Workbook?.Sheets?.filter((sheet) => sheet.Hidden).map(({ name }) => name),
  );
  return workbook.SheetNames.filter((name) => !hidden.has(name)).map((name) => {
    const cells: (XLSX.CellObject[] | undefined)[] = workbook.Sheets[name]?.['!data'] ?? [];
    return { name, rows: Array.from(cells, (row) => Array.from(row ?? [], cellText)) };
  });
}

function parse(source: Buffer | string, limits: TableLimits): XLSX.WorkBook {
  try {
    return XLSX.read(source, {
      type: typeof source === 'string' ? 'string' : 'buffer',
      dense: true,
      // Keeps the text of an HTML table as text, so that 000123 is not made a number.
      raw: true,
      sheetRows: limits.rows + 1,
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

function cellText(cell: XLSX.CellObject | undefined): string {
  if (cell?.v === undefined || cell.t === 'e') return '';
  if (typeof cell.v !== 'number')
    return cell.t === 's' ? String(cell.v) : (cell.w ?? String(cell.v));
  const format = typeof cell.z === 'string' ? cell.z : '';
  if (XLSX.SSF.is_date(format)) {
    return String(
      XLSX.SSF.format(Number.isInteger(cell.v) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss', cell.v),
    );
  }
  // Written as Excel writes it to a text file, so that one rule spots the loss in both.
  if (Math.abs(cell.v) > LARGEST_EXACT_NUMBER) return cell.v.toExponential().toUpperCase();
  // A format such as 000000 holds a code's leading zeros; any other only decorates the number.
  return /^0+$/.test(format) && Number.isInteger(cell.v) ? (cell.w ?? '') : String(cell.v);
}

import { Refusal } from '#shared/refusal.ts';
import { decodeText } from './decode-text.ts';
import { readDelimited } from './read-delimited.ts';
import { isWorkbook, readWorkbook } from './read-workbook.ts';
import type { HeaderScore, Sheet, TableLimits } from './sheet.ts';

export interface TableFile {
  sheets: Sheet[];
  /** Null for a workbook. */
  encoding: string | null;
}

/** Reads a spreadsheet or a delimited text file, told apart by content and never by name. */
export function readTable(bytes: Buffer, limits: TableLimits, scoreOf: HeaderScore): TableFile {
  const file = read(bytes, limits, scoreOf);
  for (const { rows } of file.sheets) {
    if (rows.length > limits.rows) throw new Refusal('error.too_many_rows', { max: limits.rows });
    if (rows.some((row) => row.slice(limits.columns).some(Boolean))) {
      throw new Refusal('error.too_many_columns', { max: limits.columns });
    }
  }
  return file;
}

function read(bytes: Buffer, limits: TableLimits, scoreOf: HeaderScore): TableFile {
  if (isWorkbook(bytes)) return { sheets: readWorkbook(bytes, limits), encoding: null };
  const { text, encoding } = decodeText(bytes);
  const start = text.trimStart().slice(0, 1000);
  if (start === '') throw new Refusal('error.empty_file');
  if (/^[[{]\s*["{]/.test(start)) throw new Refusal('error.not_a_table');
  if (!/^<(\?xml|!doctype|html|table|meta)/i.test(start)) {
    return { sheets: [readDelimited(text, limits, scoreOf)], encoding };
  }
  if (!/<(table|workbook)/i.test(text)) throw new Refusal('error.not_a_table');
  return { sheets: readWorkbook(text.trimStart(), limits), encoding };
}

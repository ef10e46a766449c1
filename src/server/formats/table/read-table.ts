import { Refusal } from '#shared/refusal.ts';
import { readDelimited } from './read-delimited.ts';
import { readWorkbook } from './read-workbook.ts';
import type { HeaderScore, Sheet, TableLimits } from './sheet.ts';

/** Reads a workbook's bytes, or text that holds a table, told apart by content and never by name. */
export function readTable(
  source: Buffer | string,
  limits: TableLimits,
  scoreOf: HeaderScore,
): Sheet[] {
  if (typeof source !== 'string') return readWorkbook(source, limits);
  const start = source.trimStart().slice(0, 1000);
  if (start === '') throw new Refusal('error.empty_file');
  if (/^([[{]\s*["{]|%PDF-)/.test(start) || start.split('\0').length > 3)
    throw new Refusal('error.not_a_table');
  if (/^<(\?xml|!doctype|html|table|meta)/i.test(start)) {
    if (!/<(table|workbook)/i.test(source)) throw new Refusal('error.not_a_table');
    return readWorkbook(source.trimStart(), limits);
  }
  const sheet = readDelimited(source, limits, scoreOf);
  if (sheet.rows.some(({ cells }) => cells.slice(limits.columns).some(Boolean)))
    throw new Refusal('error.too_many_columns', { max: limits.columns });
  return [sheet];
}

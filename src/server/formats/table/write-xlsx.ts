// SheetJS holds a whole workbook in memory. So it only makes an empty one, and the rows are
// written into that one's sheet as they come, as inline strings (ECMA-376, 18.3.1.53).
import { unzipSync, Zip, ZipDeflate } from 'fflate';
import * as XLSX from 'xlsx';
import { SHEET_NAME } from '#shared/export.ts';
import { Refusal } from '#shared/refusal.ts';
import { escapeMarkup } from './formula-guard.ts';
import type { Grid } from './sheet.ts';

const MOST_ROWS = 1_048_575;
const SHEET = 'xl/worksheets/sheet1.xml';

/** _x000D_ stands for a character that XML cannot hold, so text that looks like that is spelt so too. */
const spelt = (text: string): string =>
  escapeMarkup(text).replace(
    /_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\uFFFE\uFFFF]/giu,
    (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

function rowOf(cells: string[], row: number): string {
  const written = cells.map((cell, column) =>
    cell === ''
      ? ''
      : `<c r="${XLSX.utils.encode_col(column)}${row}" t="inlineStr"><is><t xml:space="preserve">${spelt(cell)}</t></is></c>`,
  );
  return `<row r="${row}">${written.join('')}</row>`;
}

export async function* toXlsx(grid: Grid): AsyncGenerator<Uint8Array> {
  const made: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    made.push(bytes);
  });
  function add(name: string): ZipDeflate {
    const entry = new ZipDeflate(name, { level: 3 });
    zip.add(entry);
    return entry;
  }
  const empty = XLSX.utils.book_new({}, SHEET_NAME);
  const parts = unzipSync(XLSX.write(empty, { type: 'buffer', bookType: 'xlsx' }) as Buffer);
  for (const [name, bytes] of Object.entries(parts))
    if (name !== SHEET) add(name).push(bytes, true);

  const sheet = add(SHEET);
  const start = '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">';
  sheet.push(Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\n${start}<sheetData>`));
  let rows = 0;
  for await (const page of grid) {
    sheet.push(Buffer.from(page.map((cells, at) => rowOf(cells, rows + at + 1)).join('')));
    rows += page.length;
    if (rows - 1 > MOST_ROWS) throw new Refusal('error.too_large_for_xlsx', { rows: MOST_ROWS });
    yield* made.splice(0);
  }
  sheet.push(Buffer.from('</sheetData></worksheet>'), true);
  zip.end();
  yield* made;
}

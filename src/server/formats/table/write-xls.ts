// SheetJS takes 16 kB of memory for each cell of an XLS. So it only makes a workbook of one cell,
// and the records that hold the cells are then replaced, following [MS-XLS].
import * as XLSX from 'xlsx';
import { SHEET_NAME } from '#shared/export.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Grid } from './sheet.ts';

const MOST = { rows: 65_535, columns: 256, megabytes: 50 };
/** So that a text, at two bytes a character, always fits in one record. */
const LONGEST_CELL = 4000;
const LONGEST_RECORD = 8224;
const LABEL_BYTES = 10;
const RECORD = { sheet: 0x85, texts: 0xfc, more: 0x3c, label: 0xfd, size: 0x200, end: 0x0a };

interface Container {
  read(file: Buffer, options: { type: 'buffer' }): unknown;
  find(container: unknown, path: string): { content: Uint8Array; size: number };
  write(container: unknown, options: { type: 'buffer' }): Buffer;
}
const CFB = XLSX.CFB as Container;

interface Cells {
  /** The shared strings, as the bodies of records. The first has room for their counts. */
  texts: Buffer[];
  labels: Buffer[];
  rows: number;
  columns: number;
}

function headOf(type: number, length: number): Buffer {
  const head = Buffer.alloc(4);
  head.writeUInt16LE(type);
  head.writeUInt16LE(length, 2);
  return head;
}

function* recordsIn(stream: Buffer): Generator<{ type: number; record: Buffer }> {
  for (let at = 0; at + 4 <= stream.length;) {
    const end = at + 4 + stream.readUInt16LE(at + 2);
    yield { type: stream.readUInt16LE(at), record: stream.subarray(at, end) };
    at = end;
  }
}

export async function toXls(grid: Grid): Promise<Buffer> {
  const model = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet([['-']]), SHEET_NAME);
  const file = XLSX.write(model, { type: 'buffer', bookType: 'xls', bookSST: true }) as Buffer;
  const container = CFB.read(file, { type: 'buffer' });
  const stream = CFB.find(container, '/Workbook');
  const records = [...recordsIn(Buffer.from(stream.content))];
  const style = records.find(({ type }) => type === RECORD.label)?.record.readUInt16LE(8) ?? 0;
  const { texts, labels, rows, columns } = await cellsOf(grid, style);

  const filled = records.map(({ type, record }) => {
    if (type === RECORD.size) record.writeUInt32LE(rows, 8);
    if (type === RECORD.size) record.writeUInt16LE(columns, 14);
    if (type === RECORD.label) return labels;
    if (type !== RECORD.texts) return [record];
    return texts.flatMap((body, at) => [
      headOf(at ? RECORD.more : RECORD.texts, body.length),
      body,
    ]);
  });
  const globals = filled.slice(0, records.findIndex(({ type }) => type === RECORD.end) + 1).flat();
  const sheetStart = globals.reduce((sum, { length }) => sum + length, 0);
  records.find(({ type }) => type === RECORD.sheet)?.record.writeUInt32LE(sheetStart, 4);
  stream.content = Buffer.concat(filled.flat());
  stream.size = stream.content.length;
  return CFB.write(container, { type: 'buffer' });
}

async function cellsOf(grid: Grid, style: number): Promise<Cells> {
  const cells: Cells = { texts: [], labels: [], rows: 0, columns: 0 };
  const known = new Map<string, number>();
  const first = Buffer.alloc(LONGEST_RECORD);
  let [body, used, references, bytes] = [first, 8, 0, 0];

  function indexOf(text: string): number {
    if (known.has(text)) return known.get(text) ?? 0;
    if (text.length > LONGEST_CELL)
      throw new Refusal('error.cell_too_long_for_xls', { max: LONGEST_CELL });
    const isWide = /[\u0100-\uFFFF]/.test(text);
    const size = 3 + text.length * (isWide ? 2 : 1);
    if (used + size > LONGEST_RECORD) {
      cells.texts.push(body.subarray(0, used));
      [body, used] = [Buffer.alloc(LONGEST_RECORD), 0];
    }
    body.writeUInt16LE(text.length, used);
    body.writeUInt8(Number(isWide), used + 2);
    body.write(text, used + 3, isWide ? 'utf16le' : 'latin1');
    used += size;
    bytes += size;
    return known.set(text, known.size).size - 1;
  }

  for await (const page of grid) {
    cells.columns ||= page[0]?.length ?? 0;
    const isTooLarge = cells.rows + page.length - 1 > MOST.rows || cells.columns > MOST.columns;
    if (isTooLarge || bytes > MOST.megabytes * 2 ** 20)
      throw new Refusal('error.too_large_for_xls', MOST);
    const count = page.reduce((sum, row) => sum + row.filter(Boolean).length, 0);
    const labels = Buffer.alloc(count * (4 + LABEL_BYTES));
    let at = 0;
    for (const row of page) {
      for (const [column, text] of row.entries()) {
        if (text === '') continue;
        for (const word of [RECORD.label, LABEL_BYTES, cells.rows, column, style])
          at = labels.writeUInt16LE(word, at);
        at = labels.writeUInt32LE(indexOf(text), at);
      }
      cells.rows += 1;
    }
    cells.labels.push(labels);
    references += count;
    bytes += labels.length;
  }
  first.writeUInt32LE(references);
  first.writeUInt32LE(known.size, 4);
  cells.texts.push(body.subarray(0, used));
  return cells;
}

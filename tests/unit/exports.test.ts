import { expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { writeTable } from '#server/formats/table/write-table.ts';
import { readGuests } from '#support/reading.ts';

const HARD = [
  '=1+1',
  "'=1+1",
  "'t Hooft",
  '="007"',
  '="a"',
  '007',
  '12345678901234567890',
  '12E34',
  '+39 06 000',
  'TRUE',
  '1/2',
  '&lt;b&gt; &amp; &nbsp; &#65;',
  '<br> </td> <!-- x -->',
  '_x0041_ _x000D_',
  'Żó 美咲 😀',
  'a,b;c"d',
  'ł'.repeat(4000),
];

test.each(['csv', 'xlsx', 'xls', 'html'] as const)(
  'hard text comes back from %s as it was',
  (format) => {
    const rows = HARD.map((Answer, row) => ({ values: { code: `C-${row}` }, custom: { Answer } }));
    const file = writeTable({ columns: ['code'], rows }, format, 'spreadsheet');
    expect(readGuests(file).rows.map(({ custom }) => custom.Answer)).toEqual(HARD);
  },
);

test('a cell that is too long for XLS is refused, and fits XLSX', () => {
  const Answer = 'ł'.repeat(20_000);
  const table = { columns: ['code'], rows: [{ values: { code: 'C-1' }, custom: { Answer } }] };
  expect(() => writeTable(table, 'xls')).toThrow('error.cell_too_long_for_xls');
  expect(readGuests(writeTable(table, 'xlsx')).rows[0]!.custom).toEqual({ Answer });
});

test('a CSV for a program leaves numbers bare', () => {
  const table = { columns: ['code'], rows: [{ values: { code: '007' } }] };
  expect(writeTable(table, 'csv').toString()).toBe('\uFEFFcode\r\n007\r\n');
});

test('an XLS is filled to its last row, and one more is refused', () => {
  const rows = Array.from({ length: 65_536 }, (_, row) => ({ values: { seat: row % 7 } }));
  expect(() => writeTable({ columns: ['seat'], rows }, 'xls')).toThrow('error.too_large_for_xls');
  const full = writeTable({ columns: ['seat'], rows: rows.slice(1) }, 'xls');
  expect(XLSX.read(full).Sheets.Sheet1!.A65536.v).toBe('1');
});

import { expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { readGuests } from '#support/reading.ts';
import { written } from '#support/tables.ts';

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
  async (format) => {
    const rows = HARD.map((Answer, row) => ({ values: { code: `C-${row}` }, custom: { Answer } }));
    const file = await written({ columns: ['code'], rows }, format, 'spreadsheet');
    expect(readGuests(file).rows.map(({ custom }) => custom.Answer)).toEqual(HARD);
  },
);

test('a cell that is too long for XLS is refused, and fits XLSX', async () => {
  const Answer = 'ł'.repeat(20_000);
  const table = { columns: ['code'], rows: [{ values: { code: 'C-1' }, custom: { Answer } }] };
  await expect(written(table, 'xls')).rejects.toThrow('error.cell_too_long_for_xls');
  expect(readGuests(await written(table, 'xlsx')).rows[0]!.custom).toEqual({ Answer });
});

test('a CSV for a program leaves numbers bare', async () => {
  const table = { columns: ['code'], rows: [{ values: { code: '007' } }] };
  expect(String(await written(table, 'csv'))).toBe('\uFEFFcode\r\n007\r\n');
});

test('an XLS is filled to its last row, and one more is refused', async () => {
  const rows = Array.from({ length: 65_536 }, (_, row) => ({ values: { seat: row % 7 } }));
  await expect(written({ columns: ['seat'], rows }, 'xls')).rejects.toThrow(
    'error.too_large_for_xls',
  );
  const full = await written({ columns: ['seat'], rows: rows.slice(1) }, 'xls');
  expect(XLSX.read(full).Sheets.Sheet1!.A65536.v).toBe('1');
});

test.each(['csv', 'xlsx', 'xls', 'html'] as const)(
  'many pages of %s come back in order',
  async (format) => {
    const codes = Array.from({ length: 1300 }, (_, row) => `Codice-è-${row}${row % 3 ? '' : 'ł'}`);
    const rows = codes.map((code, row) => ({
      values: { code },
      custom: row === 1200 ? { Late: 'x' } : {},
    }));
    const read = readGuests(await written({ columns: ['code'], rows }, format)).rows;
    expect(read.map(({ code }) => code)).toEqual(codes);
    expect(read[1200]!.custom).toEqual({ Late: 'x' });
  },
);

test.each([0, 1, 1300])('JSON of %i rows is what a program would write', async (length) => {
  const objects = Array.from({ length }, (_, seat) => ({ seat }));
  const file = await written(
    { columns: ['seat'], rows: objects.map((values) => ({ values })) },
    'json',
  );
  expect(String(file)).toBe(`${JSON.stringify(objects, null, 2)}\n`);
});

test.each([',', ';'] as const)(
  'a CSV with %s holds no formula, whichever sign it is split at',
  async (separator) => {
    const cells = ['a;=1+1;b', 'a,=1+1', 'a\n@SUM(A1)', 'a;"+cmd"', '-1+cmd', '+39 06 000'];
    const rows = cells.map((Answer, row) => ({ values: { code: `C-${row}` }, custom: { Answer } }));
    const file = await written({ columns: ['code'], rows }, 'csv', 'spreadsheet', separator);
    const starts = String(file)
      .split(/[,;\r\n]/)
      .filter((piece) => /^"*[=+\-@]/.test(piece));
    expect(starts).toEqual(['"=""+39 06 000"""']);
    expect(String(file)).toContain(`code${separator}Answer`);
    expect(readGuests(file).rows.map(({ custom }) => custom.Answer)).toEqual(
      cells.map((cell) => cell.replace('\n', ' ')),
    );
  },
);

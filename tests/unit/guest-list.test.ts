import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { readGuestList } from '#server/formats/guest-list/read-guest-list.ts';
import { writeTable } from '#server/formats/table/write-table.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { guestListFixture } from '#support/folders.ts';

const read = (file: string | Buffer, choices = []) => readGuestList(Buffer.from(file), choices);
const people = (file: string | Buffer) =>
  read(file).rows.map(({ values, code }) => ({ ...values, code }));
const warnings = (file: string | Buffer) => read(file).warnings.map(({ kind, row }) => [kind, row]);

function workbook(bookType: XLSX.BookType, sheets: Record<string, unknown[][]>): Buffer {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  return XLSX.write(book, { type: 'buffer', bookType });
}

describe('one list, however it was saved', () => {
  const ROWS = [
    ['Nome', 'Cognome', 'Azienda', 'Codice'],
    ['Niccolò', 'Dell’Orto', 'Œuvres, Caffè; € Co', '000123'],
    ['Zoë', 'Weiß', 'Studio "Tre"', 'abc+-/=='],
  ];
  const EXPECTED = [
    { firstName: 'Niccolò', lastName: 'Dell’Orto', company: 'Œuvres, Caffè; € Co', code: '000123' },
    { firstName: 'Zoë', lastName: 'Weiß', company: 'Studio "Tre"', code: 'abc+-/==' },
  ];
  const quoted = (cell: string) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = (separator = ',') => ROWS.map((row) => row.map(quoted).join(separator));
  const csv = lines().join('\r\n');
  const [header, first, second] = lines();

  test.each<[string, string | Buffer]>([
    ...[';', '\t', '|', ', '].map((separator): [string, string] => [
      `separated by ${JSON.stringify(separator)}`,
      lines(separator).join('\n'),
    ]),
    ['with a sep= line', `sep=;\n${lines(';').join('\n')}`],
    ['with old Mac line ends', lines().join('\r')],
    ['in UTF-8 with a mark', `\uFEFF${csv}`],
    ['with decomposed accents', csv.normalize('NFD')],
    ['in Windows-1252', iconv.encode(csv, 'windows-1252')],
    [
      'half in Windows-1252',
      Buffer.concat([Buffer.from(`${header}\n${first}\n`), iconv.encode(second!, 'windows-1252')]),
    ],
    ['in UTF-16 with a mark', iconv.encode(csv, 'utf-16be', { addBOM: true })],
    ['in UTF-16 with none', iconv.encode(csv, 'utf-16le')],
    ['under a title', `Elenco iscritti, 2027\nNome:,Conferenza\n\n${csv}`],
    [
      'with empty rows, a repeated header and a total',
      [header, '', first, ',,,', header, second, 'Totale,2'].join('\n'),
    ],
    [
      'as XLSX, after a sheet of notes',
      workbook('xlsx', { Note: [['Name', 'draft']], Iscritti: ROWS }),
    ],
    ['as XLS', workbook('xls', { Foglio1: [['Titolo'], [], ...ROWS] })],
    [
      'as HTML named .xls',
      `<table>${ROWS.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`,
    ],
  ])('%s', (_how, file) => expect(people(file)).toEqual(EXPECTED));
});

test.each([
  ['Name,Vorname\nMuster,Max', 'Max', 'Muster'],
  ['Name,Surname\nMax,Muster', 'Max', 'Muster'],
  ['Name,Last name\nMax von Muster,von Muster', 'Max', 'von Muster'],
  ['Nominativo\nMaria Chiara De Fiordalisi', 'Maria Chiara', 'De Fiordalisi'],
  ['Cognome e nome\nDe Fiordalisi Maria Chiara', 'Maria Chiara', 'De Fiordalisi'],
  ['Name\nRossi, Maria', 'Maria', 'Rossi'],
  ['Name\nzoe_vdb', 'zoe_vdb', null],
  ['Buyer first name,Buyer last name,First name,Last name\nPaula,Pays,Gus,Guest', 'Gus', 'Guest'],
  ['Buyer first name,Buyer last name\nPaula,Pays', 'Paula', 'Pays'],
])('the names in %j are understood', (file, firstName, lastName) => {
  expect(people(file)).toMatchObject([{ firstName, lastName }]);
});

test('a code that a spreadsheet has ruined, or that repeats, is reported by row and not used', () => {
  const text = 'Name;Barcode\nAda A;8,00123E+22\nBo B;X1\n\nCy C;X1\nDi D;12E45';
  expect(people(text).map(({ code }) => code)).toEqual([null, 'X1', null, '12E45']);
  expect(read(text).warnings).toEqual([
    { kind: 'ruined-code', row: 2, value: '8,00123E+22', otherRow: null },
    { kind: 'repeated-code', row: 5, value: 'X1', otherRow: 3 },
  ]);
});

test("a workbook's number is a code only while all its digits are there", () => {
  const cells = [8_001_234_567_890, { t: 'n', v: 123, z: '000000' }, 1.12e24];
  const file = workbook('xlsx', {
    List: [['Name', 'Barcode'], ...cells.map((cell, row) => [`Guest ${row}`, cell])],
  });
  expect(people(file).map(({ code }) => code)).toEqual(['8001234567890', '000123', null]);
  expect(warnings(file)).toEqual([['ruined-code', 4]]);
});

test('a code that was formatted as a number is kept as written, and doubted', () => {
  const file = 'Name;Barcode\n;(number)\n-;-\nAda A;8001234.0\nBo B;8.001.235\nCy C;8001236';
  expect(people(file).map(({ code }) => code)).toEqual(['8001234.0', '8.001.235', '8001236']);
  expect(warnings(file)).toEqual([
    ['not-a-ticket', 2],
    ['not-a-ticket', 3],
    ['formatted-code', 4],
    ['formatted-code', 5],
  ]);
});

test('one known status among strange ones is enough to make "Stato" the status', () => {
  const { rows } = read('Name,Stato\nAda A,boh\nBo B,mah\nCy C,Annullato');
  expect(rows.map(({ values }) => values.status)).toEqual([undefined, undefined, 'cancelled']);
});

test('a status that is unknown or left empty is reported, and never guessed', () => {
  const file = 'Name,Status\nAda A,Not Attending\nBo B,ask Paola\nCy C,\nDi D,Bezahlt.';
  expect(
    read(file).rows.map(({ values, statusUnclear }) => values.status ?? statusUnclear),
  ).toEqual(['cancelled', true, true, 'valid']);
  expect(warnings(file)).toEqual([
    ['unknown-status', 3],
    ['empty-status', 4],
  ]);
});

test('a blank is good news where only the exceptions are marked, and not where payments are ticked off', () => {
  expect(people('Name,Status\nAda A,cancelled\nBo B,').map(({ status }) => status)).toEqual([
    'cancelled',
    'valid',
  ]);
  expect(people('Name,Pagato\nAda A,x\nBo B,').map(({ status }) => status)).toEqual([
    'valid',
    'pending',
  ]);
});

test('a country under "Stato" and an amount under "Paid" are not statuses', () => {
  const list = read('Name,Stato,Paid\nAda A,Italia,0\nBo B,Francia,120.00');
  expect(list.rows[0]).toMatchObject({
    custom: { Stato: 'Italia', Paid: '0' },
    values: expect.not.objectContaining({ status: 'pending' }),
  });
  expect(list.warnings).toMatchObject([{ kind: 'not-a-status-column', value: 'Stato' }]);
});

test('a row that has slipped out of its columns is left out and reported', () => {
  const file = 'Name,Company,Code\nAda A,Rossi, Bianchi,X1\nBo B,Solo,X2';
  expect(people(file).map(({ code }) => code)).toEqual(['X2']);
  expect(warnings(file)).toEqual([['too-many-cells', 2]]);
});

test('columns that are not known are kept, even those with the same heading', () => {
  expect(read('Name,Diet,Diet,__proto__\nAda A,vegan,no nuts,x').rows[0]!.custom).toEqual(
    JSON.parse('{"Diet":"vegan","Diet (2)":"no nuts","__proto__":"x"}'),
  );
});

test("a list with no header waits for the user's word, and then loses no row", () => {
  const file = Buffer.from('Ada,ada@example.com\nBo,bo@example.com');
  expect(read(file)).toMatchObject({ needsMapping: true, rows: [] });
  const mapped = readGuestList(file, [{ heading: '(1)', use: 'firstName' }]);
  expect(mapped.rows.map(({ values }) => values.firstName)).toEqual(['Ada', 'Bo']);
});

function claimingToUnpackTo(bytes: number) {
  const file = workbook('xlsx', { List: [['Name'], ['Ada']] });
  file.writeUInt32LE(bytes, file.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  return file;
}

test.each<[string, () => string | Buffer]>([
  ['error.empty_file', () => ' \n'],
  ['error.no_rows', () => 'Name,Email\n,\n'],
  ['error.not_a_table', () => '%PDF-1.7\n...'],
  ['error.not_a_table', () => '[{"name":"Ada"}]'],
  ['error.broken_quotes', () => 'Name,Company\nAda,"Open\nBo,Closed'],
  [
    'error.workbook_damaged',
    () => readFileSync(guestListFixture('hievents.xlsx')).subarray(0, 2000),
  ],
  ['error.file_unpacks_too_large', () => claimingToUnpackTo(LIMITS.guestListUnpackedBytes + 1)],
  ['error.too_many_rows', () => `Name\n${'a\n'.repeat(LIMITS.guestListRows + 1)}`],
  ['error.too_many_columns', () => `Name${',x'.repeat(LIMITS.guestListColumns)}\nAda`],
])('a file that cannot be read is refused with %s', (code, file) => {
  expect(() => read(file())).toThrow(code);
});

test('whatever text is given, the answer is a list or a refusal', async () => {
  const piece = fc.oneof(
    fc.constantFrom(',', ';', '\n', '"', 'Name', 'Email', 'Status', 'Code', 'a@b.it', '\0'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const outcome = (text: string) => {
    try {
      return Array.isArray(read(text).rows);
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      expect(outcome(pieces.join(''))).toBe(true);
    }),
    { seed: 2, numRuns: 400 },
  );
});

describe.each(['csv', 'xlsx', 'xls', 'html'] as const)('an export as %s', (format) => {
  const values = {
    firstName: '=1+1',
    lastName: 'Żó <b> & "x"',
    company: '@ACME',
    code: '0001120000001318400000003',
  };
  const file = writeTable(
    { columns: Object.keys(values), rows: [{ values, custom: { Phone: '+39 06 000' } }] },
    format,
  );

  test('imports back unchanged', () => {
    const { code, ...rest } = values;
    expect(read(file).rows).toMatchObject([
      { code, values: rest, custom: { Phone: '+39 06 000' } },
    ]);
  });
  test('holds no formula', () => {
    const sheet = XLSX.read(file).Sheets.Sheet1!;
    expect(sheet.A2).toMatchObject({ t: 's', v: expect.stringContaining('=1+1') });
    expect(sheet.A2.f).toBeUndefined();
  });
});

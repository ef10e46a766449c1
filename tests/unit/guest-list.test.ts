import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { guestListFixture } from '#support/folders.ts';
import { answering, readGuests as read } from '#support/reading.ts';
import { written } from '#support/tables.ts';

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
    ['in UTF-16 with a mark', iconv.encode(csv, 'utf-16be', { addBOM: true })],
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

  test.each(['UTF-16LE', 'macintosh'])('in %s, when that is named', (encoding) => {
    const { rows } = read(iconv.encode(csv, encoding), { encoding });
    expect(rows.map(({ values }) => values.firstName)).toEqual(['Niccolò', 'Zoë']);
  });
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

test('a code that a spreadsheet has ruined is reported by row and not used', () => {
  const text = 'Name;Barcode\nAda A;8,00123E+22\nBo B;X1\n\nDi D;12E45';
  expect(people(text).map(({ code }) => code)).toEqual([null, 'X1', '12E45']);
  expect(read(text).warnings).toMatchObject([
    { kind: 'ruined-code', row: 2, value: '8,00123E+22' },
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

test('a status that is unknown or left empty is one question for each value, and never guessed', () => {
  const file = 'Name,Status\nAda A,Not Attending\nBo B,Esente\nCy C,\nDi D,Bezahlt.\nEd E,ESENTE';
  const statuses = (corrections = {}) =>
    read(file, corrections).rows.map(({ values, statusUnclear }) => values.status ?? statusUnclear);
  expect(statuses()).toEqual(['cancelled', true, true, 'valid', true]);
  expect(read(file).questions).toMatchObject([
    { key: 'status:esente', value: 'Esente', count: 2, outcome: 'pending', answered: false },
    { key: 'status:-', count: 1 },
  ]);
  expect(statuses(answering({ 'status:esente': 'valid' }))).toEqual([
    'cancelled',
    'valid',
    true,
    'valid',
    'valid',
  ]);
  expect(() => read(file, answering({ status: 'yes' }))).toThrow('error.unknown_answer');
});

test('ordinary Italian, French, German and Spanish headings are known', () => {
  const uses = (header: string, row: string) =>
    read(`${header}\n${row}`).columns.map(({ use }) => use);
  expect(
    uses('Cognome;Nome;Quota;Codice iscrizione;Note segreteria', 'Prova;Ada;Socio;AB123;x'),
  ).toEqual(['lastName', 'firstName', 'ticketType', 'code', 'note']);
  expect(
    uses('Nombre;Apellidos;Correo electrónico;Empresa;Estado', 'Ana;Prueba;a@x.test;Uno;Pagado'),
  ).toEqual(['firstName', 'lastName', 'email', 'company', 'status']);
  expect(uses('Vorname;Nachname;Firma;Ticketcode', 'Max;Muster;Eins;AB123')).toEqual([
    'firstName',
    'lastName',
    'company',
    'code',
  ]);
});

describe('a workbook', () => {
  function book(rows: unknown[][], change = (_sheet: XLSX.WorkSheet, _book: XLSX.WorkBook) => {}) {
    const sheet = XLSX.utils.aoa_to_sheet(rows);
    const made = XLSX.utils.book_new(sheet);
    change(sheet, made);
    return XLSX.write(made, { type: 'buffer', bookType: 'xlsx' });
  }

  test('gives a code as its cell shows it', () => {
    const file = book([
      ['Name', 'Code'],
      ['Ada A', { t: 'n', v: 12345, z: '"T-"0' }],
      ['Bo B', { t: 'n', v: 123, z: '000\\-000' }],
    ]);
    expect(people(file).map(({ code }) => code)).toEqual(['T-12345', '000-123']);
  });

  test('that counts its days from 1904 gives the same dates', () => {
    const file = book(
      [
        ['Name', 'Day'],
        ['Ada A', { t: 'n', v: 44_999, z: 'yyyy-mm-dd' }],
      ],
      (_sheet, made) => {
        made.Workbook = { WBProps: { date1904: true } };
      },
    );
    expect(read(file).rows[0]!.custom).toEqual({ Day: '2027-03-15' });
  });

  test('has its hidden rows counted and asked about', () => {
    const file = book([['Name'], ['Ada A'], ['Bo B'], ['Cy C']], (sheet) => {
      sheet['!rows'] = [{}, {}, { hidden: true }, { hidden: true }];
    });
    expect(read(file)).toMatchObject({
      rows: { length: 3 },
      questions: [{ kind: 'hidden-rows', count: 2 }],
    });
    expect(read(file, answering({ 'hidden-rows': 'leave-out' })).rows).toHaveLength(1);
  });

  test('keeps a row that lies far below the others', () => {
    const file = book([['Name'], ['Ada A']], (sheet) => {
      XLSX.utils.sheet_add_aoa(sheet, [['Bo B']], { origin: 'A700000' });
    });
    expect(read(file).rows.map(({ row }) => row)).toEqual([2, 700_000]);
  });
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

test.each([
  'Ada,Prova,ada@example.com\nBo,Finto,bo@example.com',
  '1. Ada Prova <ada@example.com>\n2. Bo Finto <bo@example.com>',
  'Ada Prova\nBo Finto',
])('a list with no header loses nobody: %j', (file) => {
  expect(people(file).map(({ lastName }) => lastName)).toEqual(['Prova', 'Finto']);
  expect(warnings(file)).toEqual([['no-header', null]]);
});

/** A workbook of one guest, with some XML put in before a tag. */
function doctored(type: 'xlsx' | 'ods', before: string, xml: string) {
  const parts = unzipSync(workbook(type, { List: [['Name'], ['Ada']] }));
  const name = type === 'ods' ? 'content.xml' : 'xl/worksheets/sheet1.xml';
  parts[name] = strToU8(strFromU8(parts[name]!).replace(before, xml + before));
  return Buffer.from(zipSync(parts));
}
const repeated = (cell: string) =>
  doctored(
    'ods',
    '</table:table>',
    `<table:table-row table:number-rows-repeated="1048574">${cell}</table:table-row>`,
  );

test.each([
  [
    'a link',
    doctored('xlsx', '</worksheet>', '<hyperlinks><hyperlink ref="A1:XFD1048576"/></hyperlinks>'),
  ],
  ['a width', doctored('xlsx', '<sheetData>', '<cols><col min="1" max="500000000"/></cols>')],
  ['empty cells', repeated('<table:table-cell table:number-columns-repeated="16384"/>')],
])('%s over the whole sheet costs nothing', (_what, file) => {
  expect(people(file)).toMatchObject([{ firstName: 'Ada' }]);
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
  [
    'error.too_many_columns',
    () => '<table><tr><td colspan="50000000">Name</td><td>x</td></tr></table>',
  ],
  [
    'error.too_many_columns',
    () =>
      repeated(
        '<table:table-cell office:value-type="string"><text:p>x</text:p></table:table-cell>',
      ),
  ],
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

describe.each(['csv', 'xlsx', 'xls', 'html'] as const)('an export as %s', async (format) => {
  const values = {
    firstName: '=1+1',
    lastName: 'Żó <b> & "x"',
    company: '@ACME',
    code: '0001120000001318400000003',
  };
  const file = await written(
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

test('a closing total raises no question about its empty status', () => {
  const list = read('Nome,Cognome,Stato\nAda,Uno,Pagato\nBo,Due,Pagato\nTotale,2,\n');
  expect(list.questions).toEqual([]);
  expect(list.rows).toHaveLength(2);
});

test('two rows of unknown single words are not taken for guests unless the organiser says so', () => {
  const file = 'Foo,Bar\nAda,Uno\n';
  expect(read(file)).toMatchObject({ needsMapping: true, rows: [] });
  expect(read(file, answering({ 'first-row': 'data' })).rows).toHaveLength(2);
  expect(read('Ada Uno\nBo Due\n').rows).toHaveLength(2);
});

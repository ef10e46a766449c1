// What an organiser's client asks afterwards: who came, who did not, and what it came to.
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { importProgramme } from '#server/app/programme/import.ts';
import { uploadImport } from '#server/core/imports/frame.ts';
import { saveField } from '#server/door/fields/fields.ts';
import { exportPath, reportPath } from '#shared/export.ts';
import { en, it } from '#shared/generated/texts.ts';
import { startOffice } from '#support/attendees.ts';
import { textOf } from '#support/badges.ts';
import { sat, startCongress, sun } from '#support/congress.ts';
import { mailboxOf } from '#support/mail.ts';

/** Elena's pass is for Saturday, and Fabio's for Sunday. */
async function withDayPasses() {
  const congress = await startCongress();
  const { hub } = congress.event;
  await hub.db
    .updateTable('editions')
    .set({ startsOn: '2026-03-28', endsOn: '2026-03-29' })
    .execute();
  for (const input of [
    { key: 'Giorni', type: 'days' },
    { key: 'Gala', type: 'yes-no' },
  ])
    await saveField(hub, { editionId: 1, input, isNew: true });
  await congress.event.importFile(`Nome;Cognome;Codice biglietto;Giorni;Gala;Dieta
Anna;Zeta;ANNA-001;;Sì;Vegàna, senza glutine
Bruno;Bianchi;BRUNO-02;;no;
Elena;Ésposito;ELENA-05;1;x;
Fabio;Ferri;FABIO-06;2;;`);
  return congress;
}

test('the table is filtered by day, room and field', async () => {
  const { b, call } = await withDayPasses();
  const names = async (filter: object) =>
    (
      await call(
        'query ($filter: AttendeeFilter!) { attendees(editionId: 1, filter: $filter) { attendees { firstName } } }',
        { filter },
      )
    ).attendees
      .map(({ firstName }: { firstName: string }) => firstName)
      .join();
  expect(await names({ day: '2026-03-29' })).toBe('Bruno,Carla,Dario,Anna');
  expect(await names({ day: '2026-03-29', arrived: false })).toBe('Fabio');
  expect(await names({ day: '2026-03-28', arrived: false })).toBe('');
  expect(await names({ checkpointId: b })).toBe('Elena');
  expect(await names({ checkpointId: b, day: '2026-03-29' })).toBe('');
  expect(await names({ field: 'Gala', value: 'yes' })).toBe('Elena,Anna');
  expect(await names({ field: 'Gala', unfilled: true })).toBe('Carla,Dario,Fabio');
  expect([
    await names({ field: 'Dieta', value: 'VEGANA' }),
    await names({ field: 'Dieta' }),
  ]).toEqual(['Anna', 'Anna']);
  expect(await names({ field: 'constructor' })).toBe('');
});

test('a message goes once to each address of a selection, and stays text', async () => {
  const many = Array.from(
    { length: 120 },
    (_, n) => `Guest ${n},office@example.com,CODE-${n},paid`,
  );
  const { event, start, bulk } = await startOffice(
    [
      'Name,Email,Barcode,Status',
      ...many,
      'Ada Uno,ada@example.com,ADA-0001,paid',
      'Bo Due,bo@example.com,BO-00002,refunded',
    ].join('\n'),
  );
  const mailbox = await mailboxOf(event);
  expect((await start('mailMessage', { filter: {} })).error).toBeDefined();
  const message = {
    subject: 'We missed you\r\nBcc: else@example.com',
    body: 'Slides: <b>here</b>\n\nSee you',
  };
  expect(await bulk('mailMessage', { filter: { arrived: false }, message })).toMatchObject({
    total: 122,
    done: 2,
    skipped: 120,
  });
  const mails = await mailbox.collect();
  expect(mails.flatMap(({ recipients }) => recipients).toSorted()).toEqual([
    'ada@example.com',
    'office@example.com',
  ]);
  expect(mails[0]!.text).toContain(message.body);
  expect(mails[0]!.html).not.toContain('<b>');
});

test('a screen’s export is in its order, language and time, and can be imported again; a program’s keeps its keys', async () => {
  const { event, get } = await withDayPasses();
  const file = (query: string, table = 'attendees') => get(`${exportPath(1, table)}?${query}`);
  const forPrograms = await (await file('format=json')).json();
  expect(forPrograms[0]).toMatchObject({
    firstName: 'Anna',
    status: 'valid',
    validFrom: null,
    arrivedAt: '2026-03-28T07:50:00.000Z',
  });
  expect(forPrograms[5]).toMatchObject({
    validFrom: '2026-03-28T23:00:00.000Z',
    validUntil: '2026-03-29T22:00:00.000Z',
    arrivedAt: null,
  });

  const shown = await (await file('format=json&locale=it&order=name&day=2026-03-29')).json();
  expect(shown.map((row: { Nome: string }) => row.Nome)).toEqual([
    'Bruno',
    'Carla',
    'Dario',
    'Anna',
  ]);
  expect(shown[3]).toMatchObject({ Stato: 'Valido', 'Ora di arrivo': '2026-03-28 08:50:00' });
  expect((await (await file('format=json&locale=it', 'scans')).json()).at(-1)).toMatchObject({
    Ora: '2026-03-29 12:30:00',
    Verso: 'Uscita',
    Annullata: 'No',
  });

  await event.hub.db
    .updateTable('tickets')
    .set({ status: 'pending' })
    .where('code', '=', 'CARLA-03')
    .execute();
  await event.hub.db
    .updateTable('tickets')
    .set({ status: 'cancelled' })
    .where('code', '=', 'FABIO-06')
    .execute();
  const before = await event.attendees();
  for (const query of [
    'format=csv',
    'format=xls&locale=it&order=name',
    'format=csv&locale=en-US&order=newest',
  ]) {
    expect(
      await event.importFile(Buffer.from(await (await file(query)).arrayBuffer())),
      `${query}`,
    ).toMatchObject({ questions: [] });
    expect(await event.attendees(), `${query}`).toEqual(before);
  }
});

test('a programme that was exported from its screen imports as it was', async () => {
  const { event, get } = await startCongress();
  const bring = async (file: Buffer) =>
    importProgramme(event.hub, 1, {
      uploadId: await uploadImport(event.hub, 1, 'programme', Readable.from([file])),
      dryRun: false,
    });
  const stored = async () => (await get(`${exportPath(1, 'programme')}?format=json`)).json();
  await bring(
    Buffer.from(
      'Title,Room,Start,End,Speakers,Track,Language,Type,Status,Description,Stream,ID\nOne,Aula,2026-03-29 09:00,2026-03-29 10:00,Ada Uno; Bo Due,Heart,it,talk,cancelled,About,https://example.com/live,T1\nCoffee,Aula,2026-03-29 10:00,2026-03-29 10:30,,,,break,confirmed,,,T2',
    ),
  );
  const before = await stored();
  expect(before).toHaveLength(2);
  for (const locale of ['it', 'en-US']) {
    const file = await (
      await get(`${exportPath(1, 'programme')}?format=xlsx&locale=${locale}`)
    ).arrayBuffer();
    await event.hub.db.deleteFrom('talks').execute();
    await bring(Buffer.from(file));
    expect(await stored(), `${locale}`).toEqual(before);
  }
});

test('every column that an admin can export has a heading', async () => {
  const { event, admin, a, courseId, call } = await startCongress();
  const talkId = await call('mutation { saveTalk(editionId: 1, input: { title: "Lab" }) }');
  const viewer = { kind: 'account', accountId: admin.id } as never;
  const tables = event.hub.features
    .flatMap(({ exports = {} }) => Object.entries(exports))
    .filter(([, { role }]) => role !== 'member');
  expect(tables.length).toBeGreaterThan(9);
  for (const [name, { load }] of tables) {
    const params =
      {
        register: { course: `${courseId}` },
        room: { checkpointId: `${a}` },
        bookings: { talkId: `${talkId}` },
      }[name] ?? {};
    const { columns } = await load(event.hub, 1, params, viewer);
    for (const headings of [en.columns, it.columns] as Record<string, string>[])
      expect(
        new Set(columns.map((column) => headings[column]).filter(Boolean)).size,
        `${name}`,
      ).toBe(columns.length);
  }
});

test('the report adds up, as a workbook and as a PDF', async () => {
  const { event, get } = await withDayPasses();
  const ticketId = await event.ticketId('CARLA-03');
  await event.hub.db
    .updateTable('tickets')
    .set({ walkInAt: sat('09:20') })
    .where('id', '=', ticketId)
    .execute();
  const paid = { editionId: 1, ticketId, method: 'cash', confirms: 0 } as const;
  await event.hub.db
    .insertInto('payments')
    .values([
      { ...paid, id: 'one', number: 'A-1', amount: 12_010, at: sat('09:20') },
      { ...paid, id: 'two', number: 'A-2', amount: 10_020, at: sun('08:20') },
      { ...paid, id: 'three', number: 'A-3', amount: -12_010, at: sun('10:00'), correctsId: 'one' },
    ])
    .execute();

  const book = XLSX.read(await (await get(`${reportPath(1)}?format=xlsx`)).arrayBuffer());
  const sheets = Object.entries(book.Sheets).map(([name, sheet]) => [
    name,
    XLSX.utils.sheet_to_json(sheet, { header: 1 }).slice(1),
  ]);
  expect(Object.fromEntries(sheets)).toEqual({
    // Expected, came, no-shows, walk-ins.
    'Ticket types': [
      ['Infermiere', 2, 2, 0, 0],
      ['Medico', 4, 3, 1, 1],
      ['Total', 6, 5, 1, 1],
    ],
    'Arrivals by day': [
      ['2026-03-28', 5, 5, 0, 1, 5],
      ['2026-03-29', 5, 4, 1, 0, 0],
    ],
    'Arrivals by hour': [
      ['2026-03-28', '08:00', 1],
      ['2026-03-28', '09:00', 4],
      ['2026-03-29', '08:00', 1],
      ['2026-03-29', '09:00', 3],
    ],
    Rooms: [
      ['Aula A', '2026-03-28', 5, 7],
      ['Aula A', '2026-03-29', 4, 4],
      ['Aula B', '2026-03-28', 1, 1],
    ],
    Credits: [['Cardiologia', 5, 2, 28.25]],
    Takings: [
      ['2026-03-28', 'Cash', 1, 0, 120.1],
      ['2026-03-29', 'Cash', 1, 1, -19.9],
      ['Total', '', 2, 1, 100.2],
    ],
  });
  const pdf = await (await get(`${reportPath(1)}?locale=it`)).arrayBuffer();
  expect(textOf(pdf)).toMatch(/Test Conf.*Arrivi per giorno.*Cardiologia.*28,25.*100,20/s);
});

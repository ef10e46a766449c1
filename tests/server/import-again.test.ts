// Corrections that last, undoing an import, and Foyer's own export coming back.
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { lastImport, undoImport } from '#server/door/guest-list/undo.ts';
import { editTicket } from '#server/door/roster/tickets/edit.ts';
import { exportAttendees } from '#server/office/attendees/export.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { GUESTS, startHub, type TestHub } from '#support/hub.ts';
import { answering } from '#support/reading.ts';
import { startStation } from '#support/station.ts';
import { written } from '#support/tables.ts';

const TURNED = 'Name,Email\nRossi Anna,anna@x.test\nVerdi Bruno,bruno@x.test\n';
const surnameFirst = { choices: [{ heading: 'Name', use: 'fullNameSurnameFirst' }] };
const undo = async ({ hub }: TestHub) => undoImport(hub, 1, (await lastImport(hub, 1))!.id);

test('a corrected column, answer and encoding hold for the next file with those headings', async () => {
  const event = await startHub();
  const file = (more = '') =>
    iconv.encode(`Name,Email,Status\nWałęsa Łukasz,l@x.test,Esente\n${more}`, 'windows-1250');
  await event.importFile(file(), {
    ...surnameFirst,
    ...answering({ 'status:esente': 'valid' }),
    encoding: 'windows-1250',
  });
  const report = await event.importFile(file('Żółć Ewa,e@x.test,esente\n'));
  expect(report).toMatchObject({ added: 1, unchanged: 1, remembered: true, openQuestions: 0 });
  expect(await event.attendees()).toMatchObject([
    { firstName: 'Łukasz', lastName: 'Wałęsa', status: 'valid' },
    { firstName: 'Ewa', lastName: 'Żółć', status: 'valid' },
  ]);
});

test('correcting a column after a wrong import mends those tickets, and doubles nobody', async () => {
  const event = await startHub({ guests: TURNED });
  expect(await event.importFile(TURNED, surnameFirst)).toMatchObject({ added: 0, updated: 2 });
  expect(await event.importFile(TURNED)).toMatchObject({ added: 0, updated: 0 });
  expect((await event.attendees()).map(({ lastName }) => lastName)).toEqual(['Rossi', 'Verdi']);

  const coded = 'Name,Jegy\nAda Uno,Q8D2K9XW\nBo Due,M3V7P0LC\n';
  await event.importFile(coded);
  await event.importFile(coded, { choices: [{ heading: 'Jegy', use: 'code' }] });
  expect((await event.attendees()).slice(2)).toMatchObject([
    { code: 'Q8D2K9XW' },
    { code: 'M3V7P0LC' },
  ]);
});

test('an import is undone as a whole, on the hub and at a station, and later corrections stay', async () => {
  const event = await startHub({ guests: GUESTS });
  const before = await event.attendees();
  const desk = await startStation(event);
  const next = `${GUESTS.replace('unpaid', 'paid').replace('maria@example.com,Esempio', 'maria@example.com,File Co')}\nAda,Nuova,,,Gold,ADA-0005,paid,\n`;
  await event.importFile(next);
  await editTicket(event.hub, CONSOLE, 1, {
    ticketId: await event.ticketId('MARIA-01'),
    company: 'Desk Co',
  });
  const found = async () => (await desk.station.roster.search('nuova')).total;
  await expect.poll(found).toBe(1);

  expect(await undo(event)).toMatchObject({ added: 1, updated: 2 });
  expect(await event.attendees()).toEqual(before.with(0, { ...before[0]!, company: 'Desk Co' }));
  expect(
    await event.hub.db
      .selectFrom('ticketTypes')
      .select('name')
      .where('name', '=', 'Gold')
      .execute(),
  ).toEqual([]);
  await expect.poll(found).toBe(0);
  expect(await event.importFile(next)).toMatchObject({ added: 1 });
});

test('an import cannot be undone once one of its tickets is scanned, or after a later one', async () => {
  const event = await startHub({ guests: GUESTS });
  const first = (await lastImport(event.hub, 1))!;
  await event.importFile('Name,Code\nAda Nuova,ADA-0005\n');
  await expect(undoImport(event.hub, 1, first.id)).rejects.toThrow('error.import_not_latest');
  await undo(event);
  const desk = await startStation(event);
  await desk.scan('MARIA-01');
  await expect(undo(event)).rejects.toThrow('error.import_scanned');
  expect(await event.attendees()).toHaveLength(4);
});

test("Foyer's own earlier export does not undo a later cancellation or correction", async () => {
  const event = await startHub({ guests: GUESTS });
  const exported = await written(await exportAttendees(event.hub, 1), 'csv');
  const ticketId = await event.ticketId('MARIA-01');
  await editTicket(event.hub, CONSOLE, 1, { ticketId, status: 'cancelled', company: 'Desk Co' });
  expect(await event.importFile(exported)).toMatchObject({
    updated: 0,
    questions: [{ kind: 'revive' }],
  });
  expect((await event.attendees())[0]).toMatchObject({ status: 'cancelled', company: 'Desk Co' });
});

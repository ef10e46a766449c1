import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { roster } from '#server/door/roster/feature.ts';
import { editTicket } from '#server/door/roster/tickets/edit.ts';
import { exportAttendees } from '#server/office/attendees/export.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { exportPath } from '#shared/export.ts';
import { guestListFixture } from '#support/folders.ts';
import { GUESTS, startHub } from '#support/hub.ts';
import { rowsIn, written } from '#support/tables.ts';

const FORMATS = ['xls', 'xlsx', 'csv', 'html'] as const;

test('a loader is given the query’s parameters, each once and of a bounded size', async () => {
  const event = await startHub({ guests: 'Name,Barcode\nZoë,00012345678901234567' });
  const headers = { authorization: `Bearer ${(await event.member('admin')).token}` };
  const get = (table: string, query: string) =>
    fetch(`${event.origin}${exportPath(1, table)}?format=csv&${query}`, { headers });
  const loader = vi.spyOn(roster.exports!.scans!, 'load');
  onTestFinished(() => loader.mockRestore());
  await get('scans', 'stand=7&name=Zo%C3%AB');
  expect(loader.mock.calls[0]![2]).toEqual({ stand: '7', name: 'Zoë' });
  expect((await get('scans', 'stand=7&stand=8')).status).toBe(400);
  expect((await get('scans', `stand=${'7'.repeat(3000)}`)).status).toBe(400);
  expect(await (await get('attendees', '')).text()).toContain('"=""00012345678901234567"""');
});

test.each(FORMATS)(
  'whatever service a list came from, its export as %s imports back unchanged',
  async (format) => {
    const event = await startHub();
    const lists = readdirSync(guestListFixture('.'))
      .filter((name) => /\.(.sv|xlsx)$/.test(name))
      .map((name) => readFileSync(guestListFixture(name)));
    const lookalikes = 'Name,Barcode,Ticket number,Job title,Job role\nAda,A-1,0007,Chair,Host';
    for (const [index, list] of [...lists, lookalikes].entries()) {
      const { editionId: first } = await event.addSite('First', `first${index}.example.com`);
      const { editionId: second } = await event.addSite('Second', `second${index}.example.com`);
      await event.importFile(list, {}, first);
      const table = await exportAttendees(event.hub, first);
      const rows = await rowsIn(table);
      await event.importFile(await written(table, format, 'spreadsheet'), {}, second);
      expect(await rowsIn(await exportAttendees(event.hub, second))).toEqual(rows);
    }
  },
  120_000,
);

test.each(FORMATS)('a note of several lines survives its own export as %s', async (format) => {
  const event = await startHub({ guests: GUESTS });
  const ticketId = await event.ticketId('MARIA-01');
  await editTicket(event.hub, CONSOLE, 1, { ticketId, note: 'Step-free\naccess' });
  const table = await exportAttendees(event.hub, 1);
  const rows = await rowsIn(table);
  const report = await event.importFile(await written(table, format, 'spreadsheet'));
  expect(report).toMatchObject({ added: 0, updated: 0, unchanged: 4 });
  expect(await rowsIn(await exportAttendees(event.hub, 1))).toEqual(rows);
});

test('a download that XLS cannot hold is refused in words, and any other arrives whole', async () => {
  const columns = Array.from({ length: 260 }, (_, at) => `Answer ${at}`);
  const event = await startHub({ guests: `Name,${columns.join()}\nAda Uno,${columns.join()}\n` });
  const headers = { authorization: `Bearer ${(await event.member('admin')).token}` };
  const get = (format: string) =>
    fetch(`${event.origin}${exportPath(1, 'attendees')}?format=${format}`, { headers });
  expect(await (await get('xls')).json()).toMatchObject({
    errors: [{ message: 'error.too_large_for_xls' }],
  });
  expect(await (await get('json')).json()).toMatchObject([
    { custom: { 'Answer 259': 'Answer 259' } },
  ]);
});

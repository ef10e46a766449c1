import { expect, test } from 'vitest';
import { exportProgramme } from '#server/app/programme/export.ts';
import { loadStoredTalks } from '#server/app/programme/stored-talks.ts';
import { EXPORT_FORMATS } from '#shared/export.ts';
import { startHub } from '#support/hub.ts';
import { importTalks, TALKS } from '#support/programme.ts';
import { written } from '#support/tables.ts';

test('importing again updates in place, keeps corrections, and cancels what has gone until it is back', async () => {
  const event = await startHub();
  const talks = () => loadStoredTalks(event.hub.db, 1);
  expect(await importTalks(event)).toMatchObject({ added: 5, rooms: 2, speakers: 3 });
  const before = await talks();
  await event.hub.db
    .updateTable('talks')
    .set({ title: 'Welcome' })
    .where('title', '=', 'Opening')
    .execute();

  const changed = TALKS.replace('09:00,09:45,Main hall', '08:30,09:15,Sala Verde')
    .replace('without tears', 'with few tears')
    .replace(/\n.*Closing.*/, '');
  const report = { added: 0, updated: 2, cancelled: 1, unchanged: 2 };
  expect(await importTalks(event, changed, { dryRun: true })).toMatchObject(report);
  await expect(importTalks(event, `${changed}\nsoon,9,10,,Bad,,,,`)).rejects.toThrow(
    'error.bad_row_time',
  );
  expect((await talks()).slice(1)).toEqual(before.slice(1));

  expect(await importTalks(event, changed)).toMatchObject(report);
  expect(await talks()).toMatchObject([
    { id: before[0]!.id, title: 'Welcome', room: 'Sala Verde' },
    { isBreak: true, room: null },
    { title: 'Queues with few tears', speakers: ['Bo Sample', 'Ada Example'] },
    { cancelled: false },
    { title: 'Closing', cancelled: true },
  ]);
  expect(await importTalks(event, changed)).toMatchObject({ updated: 0, cancelled: 0 });
  await importTalks(event, 'Date,Start,Title\n2027-03-19,12:00,Extra', { keepMissing: true });
  await importTalks(event, TALKS, { keepMissing: true });
  expect((await talks()).map(({ cancelled }) => cancelled)).toEqual(Array(6).fill(false));
});

test('talks that share an id and a title are told apart when one of them goes', async () => {
  const event = await startHub();
  const file = (...hours: number[]) =>
    `ID,Title,Start\n${hours.map((hour) => `A,Tour,2027-03-18 ${hour}:00`).join('\n')}`;
  await importTalks(event, file(10, 12, 14));
  await importTalks(event, file(12, 14));
  expect((await loadStoredTalks(event.hub.db, 1)).map(({ cancelled }) => cancelled)).toEqual([
    true,
    false,
    false,
  ]);
});

test('what is exported imports back unchanged, in every format', async () => {
  const event = await startHub();
  await importTalks(
    event,
    `${TALKS}\n2027-03-19,,,,=Not scheduled,"Rossi, Maria; Bo",,,\n2027-03-19,9,10,,Group,"Maps Team, Rome Chapter;",,,`,
  );
  const table = await exportProgramme(event.hub, 1);
  expect(JSON.parse(String(await written(table, 'json')))[0]).toMatchObject({
    title: 'Opening',
    room: 'Main hall',
    start: '2027-03-18T08:00:00.000Z',
    end: '2027-03-18T08:45:00.000Z',
    speakers: ['Ada Example'],
  });
  for (const format of EXPORT_FORMATS)
    expect(
      await importTalks(event, await written(table, format), { dryRun: true }),
      `${format}`,
    ).toMatchObject({ unchanged: 7 });
});

import { expect, test } from 'vitest';
import { removePart, saveSpeaker } from '#server/app/programme/edit.ts';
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
  const slip = TALKS.replace('2027-03-19', '2027-03-39');
  expect(await importTalks(event, slip, { dryRun: true })).toMatchObject({ unchanged: 5 });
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

test('a doubt is a question, whose answer keeps the talk', async () => {
  const event = await startHub();
  const lunch = (day: number) => `Date,Start,End,Title\n2027-03-${day},13:00,14:00,Lunch`;
  await importTalks(event, lunch(18));
  const asked = await importTalks(event, lunch(19), { keepMissing: true, dryRun: true });
  expect(asked).toMatchObject({ added: 1, questions: [{ other: '“Lunch” (2027-03-18 13:00)' }] });
  const answers = [{ question: asked.questions[0]!.key, answer: 'same-talk' }];
  expect(await importTalks(event, lunch(19), { answers })).toMatchObject({ added: 0, updated: 1 });
});

test('what the organiser removed or renamed stays so, until they say otherwise', async () => {
  const event = await startHub();
  const { hub } = event;
  await importTalks(event);
  await removePart(hub, 'talks', { editionId: 1, id: 5 });
  const input = { name: 'Dr Ada Example', headline: null, biography: null, email: null };
  await saveSpeaker(hub, { editionId: 1, id: 1, input });
  const file = `${TALKS.replace('Opening,Ada Example', 'Opening,Ada Example; Cy New')}
2027-03-19,11:00,12:00,Main hall,Encore,Ada Example,,,`;
  expect(await importTalks(event, file)).toMatchObject({ added: 1, updated: 1 });
  const talks = await loadStoredTalks(hub.db, 1);
  expect([talks[0]?.speakers, talks.at(-1)?.speakers]).toEqual([
    ['Dr Ada Example', 'Cy New'],
    ['Dr Ada Example'],
  ]);
  expect(await hub.db.selectFrom('speakers').select('id').execute()).toHaveLength(4);
  const answers = [{ question: 'removed-talk', answer: 'include' }];
  expect(await importTalks(event, file, { answers })).toMatchObject({ added: 1, updated: 0 });
  expect(await importTalks(event, file)).toMatchObject({ unchanged: 6, questions: [] });
});

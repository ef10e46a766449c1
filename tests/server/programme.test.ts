import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { currentProgramme } from '#server/app/programme/view.ts';
import { runDueJobs } from '#server/jobs.ts';
import { slidesUploadPath } from '#shared/programme.ts';
import { addCheckpoint } from '#support/checkpoints.ts';
import { GUESTS, startHub } from '#support/hub.ts';
import { mailboxOf } from '#support/mail.ts';
import { importTalks, TALKS } from '#support/programme.ts';
import { statementsOf } from '#support/statements.ts';
import { startStation } from '#support/station.ts';

/** Talk 1 is the opening; 3 and 4 overlap. The clock stands an hour before the opening. */
async function conference() {
  const event = await startHub({ guests: GUESTS });
  const travelTo = (time: string) =>
    event.advanceClock(Date.parse(`2027-03-18T${time}+01:00`) - event.clock());
  travelTo('08:00');
  await importTalks(event);
  async function person(role: 'participant' | 'speaker' | 'admin' = 'participant') {
    const member = await event.member(role);
    const run = (kind: string) => async (fields: string) => {
      const { data, error } = await event.ask(
        `${kind} { it: ${fields.replace('(', '(editionId: 1, ')} }`,
        {},
        member.token,
      );
      return error ?? data.it;
    };
    return { ...member, ask: run('query'), act: run('mutation') };
  }
  const notices = async () => {
    await runDueJobs(event.hub);
    return event.hub.db
      .selectFrom('notices')
      .select(['accountId', 'title', 'body'])
      .orderBy('id')
      .execute();
  };
  return { event, travelTo, person, notices };
}

test('only those who saved a talk hear that it moved, is starting, or is cancelled, each as they chose', async () => {
  const { event, travelTo, person, notices } = await conference();
  const mail = await mailboxOf(event);
  const [ada, bo] = [await person(), await person()];
  await ada.act('setTalkSaved(talkId: 3, saved: true)');
  await bo.act('setTalkSaved(talkId: 3, saved: true)');
  await bo.act('setTalkSaved(talkId: 3, saved: false)');
  await event.hub.db
    .updateTable('accounts')
    .set({ locale: 'it' })
    .where('id', '=', ada.id)
    .execute();
  await event.hub.db
    .insertInto('notificationSettings')
    .values({ accountId: ada.id, category: 'timetable', channel: 'MAIL' })
    .execute();

  const moved = TALKS.replace('10:00,10:45,Main hall', '15:00,15:45,Sala Verde');
  await importTalks(event, moved);
  expect(await notices()).toEqual([
    {
      accountId: ada.id,
      title: 'Spostato: Queues without tears',
      body: expect.stringMatching(/18 marzo.*15:00 · Sala Verde/),
    },
  ]);
  expect((await mail.collect())[0]?.subject).toContain('Spostato');
  travelTo('09:55');
  expect(await notices()).toHaveLength(1);
  travelTo('14:51');
  await notices();
  await importTalks(event, moved.replace(/\n.*Queues.*/, ''));
  expect((await notices()).map(({ title }) => title.split(':')[0])).toEqual([
    'Spostato',
    'Sta per iniziare',
    'Annullato',
  ]);
});

test('the private calendar follows the agenda, and stops when its link is replaced', async () => {
  const { event, person } = await conference();
  const ada = await person();
  await ada.act('setTalkSaved(talkId: 4, saved: true)');
  const path = await ada.act('newCalendarLink()');
  const events = async () =>
    new ICAL.Component(ICAL.parse(await (await fetch(event.origin + path)).text()))
      .getAllSubcomponents('vevent')
      .map((entry) =>
        ['uid', 'summary', 'dtstart', 'status', 'sequence'].map((name) =>
          String(entry.getFirstPropertyValue(name)),
        ),
      );
  expect(await events()).toEqual([
    ['talk-4@conf.example.com', 'Città intelligenti', '2027-03-18T09:15:00Z', 'CONFIRMED', '0'],
  ]);
  const title = 'A, b; c\\rEND:VEVENT\\nBEGIN:VEVENT';
  await (
    await person('admin')
  ).act(
    `saveTalk(id: 4, input: { title: "${title}", start: "2027-03-18T12:00:00Z", end: "2027-03-18T13:00:00Z", cancelled: true })`,
  );
  expect(await events()).toEqual([
    [
      'talk-4@conf.example.com',
      'A, b; c\nEND:VEVENT\nBEGIN:VEVENT',
      '2027-03-18T12:00:00Z',
      'CANCELLED',
      '1',
    ],
  ]);
  await ada.act('newCalendarLink()');
  expect((await fetch(event.origin + path)).status).toBe(403);
});

test('notes are private, are mailed to their owner, and survive an import', async () => {
  const { event, person } = await conference();
  const mail = await mailboxOf(event);
  const [ada, admin] = [await person(), await person('admin')];
  expect(await ada.act('mailTalkNote(talkId: 1)')).toBe('error.no_note');
  expect(await ada.act(`saveTalkNote(talkId: 1, note: "${'x'.repeat(20_001)}")`)).toBe(
    'error.too_long',
  );
  await ada.act('saveTalkNote(talkId: 1, note: "<b>Ask about queues</b>")');
  await importTalks(event, TALKS.replace('Opening', 'Welcome'));
  expect([
    await ada.ask('speech(talkId: 1) { note }'),
    await admin.ask('speech(talkId: 1) { note }'),
  ]).toEqual([{ note: '<b>Ask about queues</b>' }, { note: '' }]);
  await ada.act('mailTalkNote(talkId: 1)');
  const [{ text, html } = {}] = await mail.collect();
  expect([text, html]).toEqual([
    expect.stringContaining('<b>Ask'),
    expect.not.stringContaining('<b>Ask'),
  ]);
  expect(await admin.act('removeFromProgramme(part: talks, id: 1)')).toBe('error.talk_in_use');
});

test('one vote a person, once the talk has begun; its speaker sees totals from three votes, and uploads slides', async () => {
  const { event, travelTo, person } = await conference();
  expect(await (await person()).act('voteTalk(talkId: 1, stars: 5)')).toBe('error.voting_not_open');
  travelTo('09:01');
  const [ada, speaker, admin] = [await person(), await person('speaker'), await person('admin')];
  await admin.act(`saveSpeaker(id: 1, input: { name: "Ada Example", email: "${speaker.email}" })`);
  expect(await speaker.ask('myAgenda() { speakingIds }')).toEqual({
    speakingIds: expect.arrayContaining([1, 3]),
  });
  expect([
    await speaker.act('voteTalk(talkId: 1, stars: 5)'),
    await ada.act('voteTalk(talkId: 1, stars: 6)'),
  ]).toEqual(['error.own_talk', 'error.invalid_input']);
  const votes = await Promise.all([1, 2, 3].map(() => ada.act('voteTalk(talkId: 1, stars: 4)')));
  expect(votes.filter((answer) => answer === true)).toHaveLength(1);
  const ratings = 'speech(talkId: 1) { stars ratings { votes spread } }';
  expect([await ada.ask(ratings), await speaker.ask(ratings)]).toEqual([
    { stars: 4, ratings: null },
    { stars: null, ratings: { votes: 1, spread: null } },
  ]);
  for (const voter of [admin, await person()]) await voter.act('voteTalk(talkId: 1, stars: 5)');
  expect((await speaker.ask(ratings)).ratings.spread).toEqual([0, 0, 0, 1, 2]);
  expect((await admin.ask('talkFigures() { rating }'))[0]).toEqual({ rating: 4.67 });

  const pdf = '%PDF-1.4\n%%EOF';
  const upload = async ({ token }: { token: string }, body: string) =>
    (
      await fetch(event.origin + slidesUploadPath(1, 1), {
        method: 'POST',
        headers: { authorization: `Bearer ${token}` },
        body,
      })
    ).status;
  expect([await upload(ada, pdf), await upload(speaker, 'MZ'), await upload(speaker, pdf)]).toEqual(
    [403, 400, 201],
  );
  const { slidesUrl } = await ada.ask('speech(talkId: 1) { slidesUrl }');
  expect(await (await fetch(event.origin + slidesUrl)).text()).toBe(pdf);
});

test("a room shows who may enter and how full it is, and a talk's figures count its door", async () => {
  const { event, travelTo, person } = await conference();
  const checkpointId = await addCheckpoint(event, { capacity: 40 });
  await event.hub.db
    .updateTable('checkpoints')
    .set({ ticketTypeIds: '[1]' })
    .where('id', '=', checkpointId)
    .execute();
  travelTo('09:55');
  const [li, admin] = [await person(), await person('admin')];
  await event.hub.db
    .updateTable('tickets')
    .set({ accountId: li.id })
    .where('code', '=', 'LI-00002')
    .execute();
  await admin.act(`saveRoom(id: 1, input: { name: "Main hall", checkpointId: ${checkpointId} })`);
  const door = await startStation(event, { kind: 'door' });
  await door.scan({ readings: ['MARIA-01'], checkpointId });
  await door.settle();
  expect(await li.ask('roomDoors() { badges: Badges mayEnter inside capacity }')).toEqual([
    { badges: ['Full'], mayEnter: false, inside: 1, capacity: 40 },
  ]);
  expect(
    (await admin.ask('talkFigures() { entries }')).map(
      ({ entries }: { entries: number }) => entries,
    ),
  ).toEqual([0, null, 1, null, 0]);
});

test("the editor refuses bad input and another edition's things; search and the programme follow the module", async () => {
  const { event, person } = await conference();
  const [ada, admin] = [await person(), await person('admin')];
  const other = (await event.addSite('Other', 'other.example.com')).editionId;
  const { id: foreign } = await event.hub.db
    .insertInto('rooms')
    .values({ editionId: other, name: 'Theirs' })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const [call, refusal] of [
    [`saveTalk(input: { title: "T", roomId: ${foreign} })`, 'error.not_in_programme'],
    [`saveRoom(id: ${foreign}, input: { name: "Mine" })`, 'error.not_in_programme'],
    ['saveRoom(input: { name: "Main hall" })', 'error.programme_name_taken'],
    ['saveTalk(input: { title: "T", start: "2027-03-18T12:00:00Z" })', 'error.both_times'],
    [
      'saveTalk(input: { title: "T", streamUrl: "javascript:alert(1)" })',
      'error.not_a_web_address',
    ],
    ['saveSpeaker(input: { name: "N", email: "nobody@example.com" })', 'error.no_such_member'],
  ])
    expect(await admin.act(call!), `${call}`).toBe(refusal);

  const search = (query: string) => ada.ask(`search(query: "${query}") { group hits { title } }`);
  expect(await search('fittizio NICOLO')).toEqual([
    { group: 'speeches', hits: [{ title: 'Città intelligenti' }] },
    { group: 'speakers', hits: [{ title: 'Nicolò Fittizio' }] },
  ]);
  expect(await search('c')).toBe('error.too_short');
  await event.hub.db.updateTable('editions').set({ settings: '{}' }).where('id', '=', 1).execute();
  expect([
    await search('città'),
    await ada.ask('programme() { version }'),
    await ada.act('setTalkSaved(talkId: 1, saved: true)'),
  ]).toEqual([[], 'error.module_off', 'error.module_off']);
});

test('a longer programme costs no more statements, and one that has not changed costs one', async () => {
  const { event } = await conference();
  const costOfReads = (reads: number) =>
    statementsOf(event.hub, async (hub) => {
      for (let read = 0; read < reads; read += 1) await currentProgramme(hub, 1);
    });
  expect(await costOfReads(1)).toBe(6);
  const more = Array.from(
    { length: 60 },
    (_, n) => `2027-03-19,11:00,12:00,Room ${n},Talk ${n},Speaker ${n},Track ${n},en,`,
  );
  await importTalks(event, [TALKS, ...more].join('\n'));
  expect([await costOfReads(1), await costOfReads(2)]).toEqual([6, 2]);
});

import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { grantRole } from '#server/core/accounts/accounts.ts';
import { openHub, FEATURES } from '#server/features.ts';
import { startAnonymising } from '#server/office/attendees/anonymise.ts';
import { retentionOf, setRetention } from '#server/office/attendees/retention.ts';
import { prepareDemo } from '#server/demo/demo-event.ts';
import { runDueJobs } from '#server/jobs.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { DAY, dayOf } from '#shared/time.ts';
import { crowd, startOffice } from '#support/attendees.ts';
import { emptyLocation, GUESTS, PASSWORD, startHub } from '#support/hub.ts';
import { mailboxOf } from '#support/mail.ts';
import { startStation } from '#support/station.ts';

const camel = (name: string) => name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

async function everythingIn(db: Db) {
  const rows = [];
  for (const { name } of await db.introspection.getTables())
    rows.push((await sql`SELECT * FROM ${sql.table(name)}`.execute(db)).rows);
  return JSON.stringify(rows);
}

test('every table that names an edition, a ticket or an account is scrubbed, deleted or listed as harmless', async () => {
  const { hub } = await startHub();
  const tables = (await hub.db.introspection.getTables())
    .filter(({ columns }) =>
      columns.some(({ name }) => /(^|_)(edition|ticket|account)_id$/.test(name)),
    )
    .map(({ name }) => camel(name));
  expect(tables).toContain('tickets');
  expect(
    tables.filter((name) => !FEATURES.some(({ anonymising = {} }) => name in anonymising)),
    'add a line to features/attendees/anonymise-rules.ts',
  ).toEqual([]);
});

test('anonymising leaves no trace of anyone, keeps the figures, and spares other editions', async () => {
  const { event, ask, data, list, bulk, edit, holderOf } = await startOffice();
  const { db } = event.hub;
  await event.importFile(
    'Name,Email,Attendee id,Diet\nAda Quillfeather,ada@example.com,SOURCE-77,Coeliac',
  );
  await event.importFile(crowd(620));
  const second = (await event.addSite('Second', 'second.example.com')).editionId;
  await event.importFile('Name,Email\nBea Bystander,bea@example.com', {}, second);
  const leaver = await holderOf('MARIA-01');
  const regular = await holderOf('LI-00002');
  await grantRole(db, regular.id, { editionId: second, role: 'participant' });
  for (const [editionId, note] of [
    [1, 'Private thought'],
    [second, 'Kept thought'],
  ] as const) {
    const talk = await db
      .insertInto('talks')
      .values({ editionId, title: 'A talk' })
      .returning('id')
      .executeTakeFirstOrThrow();
    await db
      .insertInto('talkNotes')
      .values({ accountId: regular.id, talkId: talk.id, note })
      .execute();
  }
  await db
    .insertInto('profiles')
    .values({ accountId: leaver.id, biography: 'Born in Nowhere' })
    .execute();
  const desk = await startStation(event);
  await desk.settle();
  await desk.scan('MARIA-01');
  await desk.settle();
  await edit('LI-00002', { lastName: 'Weisheit' });
  (await mailboxOf(event)).refusals.set('oliver@example.com', 550);
  await bulk('mailTicket', {
    ticketIds: [await event.ticketId('MARIA-01'), await event.ticketId('OLIVER-4')],
  });
  await bulk('reissue', { filter: { search: 'crowd-7' } });
  await bulk('cancel', { filter: { search: 'guest no1' } });
  const traces = [
    'Rossi',
    'maria@',
    'oliver@',
    'MARIA-01',
    'Weisheit',
    'microphone',
    'Esempio',
    'CROWD-',
    'No1619',
    'Quillfeather',
    'SOURCE-77',
    'Coeliac',
    'Private thought',
    'Born in Nowhere',
    leaver.email,
  ];
  const found = async (texts: string[]) => {
    const stored = await everythingIn(db);
    return texts.filter((text) => stored.includes(text));
  };

  const anonymise = (name: string, password: string) =>
    ask(`mutation { anonymiseEdition(editionId: 1, name: "${name}", password: "${password}") }`);
  expect((await anonymise('Second', PASSWORD)).error).toBe('error.not_the_edition_name');
  expect((await anonymise('Test Conf', 'wrong')).error).toBe('error.not_your_password');
  await runDueJobs(event.hub);
  expect(await found(traces)).toEqual(traces);

  expect((await anonymise('Test Conf', PASSWORD)).error).toBeUndefined();
  await runDueJobs(event.hub);
  expect(await data('{ retention(editionId: 1) { progress stalled finishedAt } }')).toEqual({
    progress: 1,
    stalled: false,
    finishedAt: expect.any(String),
  });
  expect(await found(traces)).toEqual([]);
  const spared = ['Bystander', 'Kept thought', regular.email, 'admin@example.com'];
  expect(await found(spared)).toEqual(spared);
  expect(await list({ arrived: true })).toMatchObject({
    all: 625,
    attendees: [{ firstName: null, ticketType: 'Full' }],
  });
  expect((await list({ search: 'rossi' })).matching).toBe(0);
  expect(
    (await event.ask('{ myAgenda(editionId: 1) { savedIds } }', {}, regular.token)).error,
  ).toBe('error.access_denied');
  await desk.settle();
  desk.network.become('down');
  expect(JSON.stringify(await desk.scan('LI-00002'))).not.toContain('Weisheit');
});

test('the demo, which fills every feature, is anonymised to the end', async () => {
  const hub = await openHub(await emptyLocation());
  onTestFinished(() => hub.close());
  await prepareDemo(hub);
  expect(await everythingIn(hub.db)).toMatch(/guest\d+@example/);
  await startAnonymising(hub, hub.db, 1);
  await runDueJobs(hub);
  expect(await retentionOf(hub, 1)).toMatchObject({ progress: 1, stalled: false });
  expect(await everythingIn(hub.db)).not.toMatch(/guest\d+@example/);
});

async function withRetention(days: number, endedDaysAgo: number) {
  const event = await startHub({ guests: GUESTS });
  const mailbox = await mailboxOf(event);
  const endOn = (daysAgo: number) =>
    event.hub.db
      .updateTable('editions')
      .set({ endsOn: dayOf(event.clock() - daysAgo * DAY, 'UTC') })
      .execute();
  await endOn(endedDaysAgo);
  await setRetention(event.hub, 1, days);
  /** What has been mailed, and whether the data is still there, some days on. */
  async function after(wait: number) {
    event.advanceClock(wait * DAY);
    const warned = (await mailbox.collect()).flatMap(({ recipients }) => recipients);
    return { warned, kept: (await event.attendees())[0]!.lastName === 'Rossi' };
  }
  return { event, endOn, after };
}
const QUIET = { warned: [], kept: true };
const WARNED = { warned: ['admin@example.com'], kept: true };

test('an edition is anonymised when its period ends, a week after its admins are warned', async () => {
  const { after } = await withRetention(30, 0);
  expect(await after(22)).toEqual(QUIET);
  expect(await after(3)).toEqual(WARNED);
  expect(await after(6)).toEqual(QUIET);
  expect(await after(1.1)).toEqual({ warned: [], kept: false });
});

test('a mistyped year only earns a warning, and no period means never', async () => {
  const { event, endOn, after } = await withRetention(30, 365);
  expect(await after(0)).toEqual(WARNED);
  await endOn(0);
  expect(await after(10)).toEqual(QUIET);
  expect(await after(30)).toEqual(WARNED);
  await setRetention(event.hub, 1, null);
  expect(await after(400)).toEqual(QUIET);
  expect(await retentionOf(event.hub, 1)).toMatchObject({ dueAt: null });
  await expect(setRetention(event.hub, 1, 0)).rejects.toThrow('error.retention_days');
});

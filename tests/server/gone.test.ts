// What is erased leaves every copy that Foyer keeps. Each test searches the data folder's bytes.
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { inspectBackup } from '#server/backup/restore.ts';
import { backUpIfDue } from '#server/backup/rotation.ts';
import { queueMail } from '#server/core/mail/queue-mail.ts';
import { prepareDemo } from '#server/demo/demo-event.ts';
import { openHub } from '#server/features.ts';
import { runDueJobs } from '#server/jobs.ts';
import { deleteAgain } from '#server/office/admin/deletion.ts';
import { HOUR } from '#shared/time.ts';
import { crowd } from '#support/attendees.ts';
import { emptyLocation, PASSWORD, startHub, type TestHub } from '#support/hub.ts';
import { tracesIn } from '#support/traces.ts';
import { startStation } from '#support/station.ts';

const ADA = 'Name,Email,Diet\nAda Quillfeather,quillfeather@example.com,Coeliac\n';
const BEA = 'Name,Email\nBea Bystander,bystander@example.com\n';
const OF_ADA = ['Quillfeather', 'quillfeather@', 'Coeliac'];

async function ownerOf(event: TestHub) {
  const { id, token } = await event.member('admin');
  await event.hub.db.updateTable('accounts').set({ isOwner: 1 }).where('id', '=', id).execute();
  return async (mutation: string) => {
    const { data, error } = await event.ask(`mutation { ${mutation} }`, {}, token);
    await runDueJobs(event.hub);
    return error ?? Object.values(data)[0];
  };
}

/** Leaves a mail in a file, and a backup. Returns the way to search the folder. */
async function makeCopies({ hub, location, clock }: TestHub, to: string) {
  await queueMail(hub.db, { siteId: 1, to }, () => ({ subject: 'Welcome', paragraphs: [to] }));
  await runDueJobs(hub);
  await backUpIfDue(location, clock());
  const traces = (words: string[]) => tracesIn(location.dataFolder, words).join('\n');
  expect(traces([to])).toMatch(/foyer-backup.*\.eml|\.eml.*foyer-backup/s);
  return traces;
}

test('anonymising reaches the backups, which stay whole, and names a copy that it cannot open', async () => {
  const event = await startHub({ guests: ADA });
  await event.importFile(crowd(300));
  await event.importFile(BEA, {}, (await event.addSite('Second', 'second.example.com')).editionId);
  const traces = await makeCopies(event, 'quillfeather@example.com');
  const { dataFolder } = event.location;
  writeFileSync(
    join(dataFolder, 'hub.db.damaged-20270101T000000Z'),
    'not a database, but long enough to tell',
  );

  const owner = await ownerOf(event);
  await owner(`anonymiseEdition(editionId: 1, name: "Test Conf", password: "${PASSWORD}")`);
  expect(traces([...OF_ADA, 'CROWD-', 'g17@example.com'])).toBe('');
  expect(traces(['Bystander'])).toContain('foyer-backup');
  const [backup] = readdirSync(join(dataFolder, 'backups'));
  expect(await inspectBackup(dataFolder, join(dataFolder, 'backups', backup!))).toMatchObject({
    tickets: 302,
  });
  const { token } = await event.member('admin');
  expect(
    (await event.ask('{ retention(editionId: 1) { finishedAt unreached } }', {}, token)).data
      .retention,
  ).toEqual({ finishedAt: expect.any(String), unreached: ['hub.db.damaged-20270101T000000Z'] });
});

test('a deleted account leaves the backups, the saved mail and the audit log', async () => {
  const event = await startHub({ guests: BEA });
  const leaver = await event.member('desk-staff');
  const email = 'quillfeather@example.com';
  const { db } = event.hub;
  await db
    .updateTable('accounts')
    .set({ email, lastName: 'Quillfeather' })
    .where('id', '=', leaver.id)
    .execute();
  await db
    .insertInto('auditEntries')
    .values({ editionId: 1, action: 'grantRole:desk-staff', subject: email, at: 0 })
    .execute();
  await queueMail(db, { siteId: 1, to: 'bystander@example.com' }, () => ({
    subject: 'Kept',
    paragraphs: [],
  }));
  const traces = await makeCopies(event, email);

  await event.ask(`mutation { deleteOwnAccount(password: "${PASSWORD}") }`, {}, leaver.token);
  event.advanceClock(HOUR);
  await runDueJobs(event.hub);
  expect(traces(OF_ADA)).toBe('');
  expect(traces(['bystander@'])).toMatch(/\.eml/);
});

test.each(['Edition', 'Site'])(
  "the owner deletes another %s, and nobody else's people",
  async (what) => {
    const event = await startHub({ guests: BEA });
    const owner = await ownerOf(event);
    const site = what === 'Site' ? await event.addSite('Old one', 'old.example.com') : null;
    const editionId =
      site?.editionId ??
      (await owner('createEdition(editionId: 1, input: { name: "Old one", containerId: 1 })'));
    await event.importFile(ADA, {}, editionId);
    await event.pair('desk', editionId);
    const guest = await event.member('participant', editionId);
    const traces = await makeCopies(event, 'quillfeather@example.com');

    const remove = (id: number, name: string) =>
      owner(`delete${what}(editionId: 1, id: ${id}, name: "${name}", password: "${PASSWORD}")`);
    expect(await remove(1, 'Test Conf')).toBe('error.deleting_what_is_open');
    expect(await remove(2, 'Other')).toBe('error.not_the_edition_name');
    expect(await remove(2, 'old one')).toBe(true);
    expect(traces([...OF_ADA, guest.email])).toBe('');
    expect(traces(['Bystander'])).toContain('foyer-backup');
    expect(await event.attendees()).toHaveLength(1);
  },
);

test("deleting the demo's site leaves no row of any feature", async () => {
  const hub = await openHub(await emptyLocation());
  onTestFinished(() => hub.close());
  await prepareDemo(hub);
  await deleteAgain(hub, {
    id: 0,
    what: 'site',
    target: 1,
    proof: '',
    recipient: null,
    unreached: null,
  });
  const left = [];
  for (const { name } of await hub.db.introspection.getTables())
    if ((await sql`SELECT 1 FROM ${sql.table(name)}`.execute(hub.db)).rows.length > 0)
      left.push(name);
  expect(left.filter((name) => !['hub_settings', 'migrations', 'jobs'].includes(name))).toEqual([]);
  // A job that names only a row's id finds it gone, as after any deletion.
  for (const { payload, about } of await hub.db.selectFrom('jobs').selectAll().execute())
    expect(
      [about, ...Object.values(JSON.parse(payload))].filter((value) => typeof value === 'string'),
    ).toEqual([]);
});

test('a desk forgets its people once the edition is anonymised', async () => {
  const event = await startHub({
    guests: 'Name,Email,Code\nAda Quillfeather,quillfeather@example.com,QUILL-0001\n',
  });
  const desk = await startStation(event);
  await desk.scan('QUILL-0001');
  await desk.settle();
  const traces = () => tracesIn(dirname(desk.file), [...OF_ADA, 'QUILL-0001']);
  expect(traces()).not.toEqual([]);
  await (
    await ownerOf(event)
  )(`anonymiseEdition(editionId: 1, name: "Test Conf", password: "${PASSWORD}")`);
  await expect.poll(traces).toEqual([]);
  await expect.poll(() => desk.station.roster.attendance()).toEqual({ expected: 1, checkedIn: 1 });
});

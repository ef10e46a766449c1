import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '#server/backup/back-up.ts';
import { countHeldJobs, decideHeldJobs } from '#server/backup/held-jobs.ts';
import { restore } from '#server/restore.ts';
import { backUpIfDue, keepBackingUp, keptBackups } from '#server/backup/rotation.ts';
import { insertEvent } from '#server/core/sites/create-event.ts';
import { prepareDemo } from '#server/demo/demo-event.ts';
import { accessChangedJob } from '#server/door/roster/tickets/release.ts';
import { openHub } from '#server/features.ts';
import type { Hub, HubLocation } from '#server/platform/hub.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { BACKUP_PATH } from '#shared/backup.ts';
import { DAY, HOUR, MINUTE } from '#shared/time.ts';
import { scratchFolder } from '#support/folders.ts';
import { emptyLocation, GUESTS, startHub } from '#support/hub.ts';

const newFile = () => join(scratchFolder(), 'event.foyer-backup');

const addEvent = ({ db }: Hub) =>
  insertEvent(
    db,
    {
      name: 'Test Conf',
      url: 'localhost',
      timezone: 'UTC',
      adminEmail: 'a@example.com',
      passwordHash: '',
      now: 0,
    },
    true,
  );

async function opened(location: HubLocation) {
  const hub = await openHub(location);
  onTestFinished(() => hub.close());
  return hub;
}

const CHANGED_BY_A_RESTORE = ['migrations', 'jobs', 'hub_settings'];

/** Every row of every other table, in an order that both engines share. */
async function everythingIn({ db }: Hub) {
  const names = (await db.introspection.getTables()).map(({ name }) => name);
  const tables: Record<string, string[]> = {};
  for (const name of names.filter((table) => !CHANGED_BY_A_RESTORE.includes(table))) {
    const { rows } = await sql`SELECT * FROM ${sql.table(name)}`.execute(db);
    tables[name] = rows.map((row) => JSON.stringify(row)).toSorted();
  }
  return tables;
}

test('the whole demo, uploads and all, goes from SQLite to this engine and back, row for row', async () => {
  const source = await opened({ dataFolder: scratchFolder() });
  await prepareDemo(source);
  const before = await everythingIn(source);
  expect(before.files!.length).toBeGreaterThan(10);
  const [first, second] = [newFile(), newFile()];
  await backUp(source, first, Date.now());

  const middle = await emptyLocation();
  const restored = await restore(middle, first, Date.now());
  expect(restored).toMatchObject({ tickets: before.tickets!.length, keptAs: null });
  const moved = await opened(middle);
  expect(await everythingIn(moved)).toEqual(before);

  await backUp(moved, second, Date.now());
  const last = { dataFolder: scratchFolder() };
  await restore(last, second, Date.now());
  const back = await opened(last);
  expect(await everythingIn(back)).toEqual(before);

  const newId = ({ db }: Hub) =>
    db.insertInto('rooms').values({ editionId: 1, name: 'New' }).returning('id').executeTakeFirst();
  const next = await newId(source);
  expect([await newId(moved), await newId(back)]).toEqual([next, next]);
});

test('a backup taken while rows pour in is whole, and a restore keeps what it replaces', async () => {
  const event = await startHub({ guests: GUESTS });
  const file = newFile();
  const state = { done: false };
  const backingUp = backUp(event.hub, file, event.clock()).then(() => (state.done = true));
  for (let guest = 0; !state.done; guest += 1)
    await event.importFile(`First name,Barcode\nLate,LATE-${guest}-0000`);
  await backingUp;

  await expect(restore(event.location, file, event.clock())).rejects.toThrow('error.hub_in_use');
  expect((await event.attendees()).length).toBeGreaterThan(4);

  const other = await emptyLocation();
  await restore(other, file, event.clock());
  const { keptAs, sites } = await restore(other, file, event.clock());
  expect(sites).toEqual(['Test Conf']);
  expect(readFileSync(keptAs!).length).toBeGreaterThan(1000);
});

test('a file that is cut short, altered, foreign or too new is refused, and nothing changes', async () => {
  const event = await startHub({ guests: GUESTS });
  const file = newFile();
  await backUp(event.hub, file, event.clock());
  const whole = readFileSync(file);
  function edited(statement: string) {
    const database = new Sqlite(gunzipSync(whole));
    database.pragma('foreign_keys = OFF');
    return gzipSync(database.exec(statement).serialize());
  }
  // Other contents under the first checksum. A flipped bit might unpack to the same bytes.
  const altered = Buffer.concat([
    edited("UPDATE tickets SET last_name = 'Other'").subarray(0, -8),
    whole.subarray(-8),
  ]);
  const target = await emptyLocation();
  for (const [bytes, code] of [
    [whole.subarray(0, -9), 'error.backup_damaged'],
    [altered, 'error.backup_damaged'],
    [Buffer.alloc(0), 'error.backup_damaged'],
    [gzipSync(GUESTS.repeat(20)), 'error.backup_damaged'],
    [edited('DELETE FROM editions'), 'error.backup_damaged'],
    [edited('PRAGMA user_version = 9999'), 'error.database_too_new'],
  ] as const) {
    writeFileSync(file, bytes);
    await expect(restore(target, file, event.clock())).rejects.toThrow(code);
  }
  await expect(restore(target, `${file}.none`, 0)).rejects.toThrow('error.cannot_read_file');
  expect(readdirSync(target.dataFolder)).toEqual([]);
});

test('after a restore, overdue jobs wait for the owner and later ones keep their time', async () => {
  const source = await opened(await emptyLocation());
  await addEvent(source);
  const now = Date.now();
  await enqueue(source.db, accessChangedJob, { accountId: 1 }, { key: 'due' });
  await enqueue(source.db, accessChangedJob, { accountId: 1 }, { key: 'later', runAt: now + DAY });
  const [file, target] = [newFile(), await emptyLocation()];
  await backUp(source, file, now);
  expect((await restore(target, file, now)).heldJobs).toBe(1);

  const hub = await opened(target);
  const dueBy = async (time: number) =>
    (await hub.db.selectFrom('jobs').select('key').where('runAt', '<=', time).execute()).map(
      ({ key }) => key,
    );
  expect([await countHeldJobs(hub, CONSOLE), await dueBy(now + DAY)]).toEqual([1, ['later']]);
  await decideHeldJobs(hub, CONSOLE, true);
  expect([await countHeldJobs(hub, CONSOLE), await dueBy(now + HOUR)]).toEqual([0, ['due']]);
});

test("only the hub's owner downloads a backup", async () => {
  const event = await startHub({ guests: GUESTS });
  const { id, token } = await event.member('admin');
  const download = (jwt: string) =>
    fetch(event.origin + BACKUP_PATH, { headers: { authorization: `Bearer ${jwt}` } });
  const others = ['', token, (await event.pair('desk')).token];
  expect(await Promise.all(others.map(async (jwt) => (await download(jwt)).status))).toEqual([
    401, 403, 403,
  ]);
  await event.hub.db.updateTable('accounts').set({ isOwner: 1 }).where('id', '=', id).execute();
  const file = newFile();
  writeFileSync(file, await (await download(token)).bytes());
  expect((await restore(await emptyLocation(), file, event.clock())).tickets).toBe(4);
});

test('automatic backups follow changes, and thin out to the last eight and one a day for a week', async () => {
  const dataFolder = scratchFolder();
  const hub = await openHub({ dataFolder });
  await addEvent(hub);
  await hub.close();
  mkdirSync(join(dataFolder, 'backups'));
  const mine = join(dataFolder, 'backups/before the doors opened.foyer-backup');
  writeFileSync(mine, 'mine');
  const start = Date.UTC(2100, 0, 1);
  const changeAt = (at: number) => utimesSync(join(dataFolder, 'hub.db'), at / 1000, at / 1000);
  const hours = () => keptBackups(dataFolder).map(({ madeAt }) => (madeAt - start) / HOUR);

  await backUpIfDue({ dataFolder }, start);
  await backUpIfDue({ dataFolder }, start + HOUR);
  changeAt(start + MINUTE);
  await backUpIfDue({ dataFolder }, start + 2 * MINUTE);
  expect(hours()).toEqual([0]);

  for (let hour = 8; hour <= 9 * 24; hour += 8) {
    changeAt(start + hour * HOUR);
    await backUpIfDue({ dataFolder }, start + hour * HOUR);
  }
  expect(hours()).toEqual([216, 208, 200, 192, 184, 176, 168, 160, 136, 112, 88]);
  expect(readFileSync(mine, 'utf8')).toBe('mine');
});

test('a served hub backs itself up, and the overview says how long ago', async () => {
  const event = await startHub({ guests: GUESTS });
  const { token } = await event.member('admin');
  const state = async () =>
    (await event.ask('{ backupState(editionId: 1) { ageMinutes trouble } }', {}, token)).data
      .backupState;
  expect(await state()).toBeNull();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const stop = keepBackingUp(event.hub);
  vi.advanceTimersByTime(MINUTE);
  const stopped = stop();
  vi.useRealTimers();
  await stopped;
  expect(await state()).toEqual({ ageMinutes: 0, trouble: null });
});

test('a damaged or an emptied database never takes the place of a good backup', async () => {
  const location = { dataFolder: scratchFolder() };
  const [database, file] = [join(location.dataFolder, 'hub.db'), newFile()];
  const hub = await openHub(location);
  await addEvent(hub);
  const { rows } = await sql<{
    rootpage: number;
  }>`SELECT rootpage FROM sqlite_schema WHERE name = 'checkpoints'`.execute(hub.db);
  await hub.close();
  await backUp(location, file, 0);
  const good = readFileSync(file);

  const page = (rows[0]!.rootpage - 1) * 4096;
  writeFileSync(database, readFileSync(database).fill(0, page, page + 4096));
  await expect(backUp(location, file, 0)).rejects.toThrow('error.hub_damaged');
  writeFileSync(database, '');
  await expect(backUp(location, file, 0)).rejects.toThrow('error.nothing_to_back_up');
  expect(readFileSync(file)).toEqual(good);
  expect(readdirSync(join(file, '..'))).toEqual(['event.foyer-backup']);
});

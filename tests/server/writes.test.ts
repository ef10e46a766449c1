import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openHub } from '#server/features.ts';
import { discardOldAnswers } from '#server/platform/answers.ts';
import { serve } from '#server/serve.ts';
import { DAY } from '#shared/time.ts';
import { graphql, PASSWORD, startHub } from '#support/hub.ts';

const addRoom = (name: string) => `mutation { saveRoom(editionId: 1, input: { name: "${name}" }) }`;
const CODES = 'mutation { createAccreditationCodes(editionId: 1, count: 3, maxUses: 1) }';

async function start() {
  const event = await startHub();
  const admin = await event.member('admin');
  const send = (query: string, id: string, token = admin.token) => event.ask(query, {}, token, id);
  const rows = (table: 'rooms' | 'answers' | 'auditEntries' | 'accreditationCodes') =>
    event.hub.db.selectFrom(table).selectAll().execute();
  return { event, admin, send, rows };
}

test('a write that reaches two copies of the hub, several times at once, is done once', async () => {
  const { event, admin, send, rows } = await start();
  const hub = await openHub(event.location);
  const second = await serve(hub, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => second.close().then(() => hub.close()));
  const there = () => graphql(`http://127.0.0.1:${second.port}`, CODES, {}, admin.token, 'a');

  const [first, ...others] = await Promise.all([
    send(CODES, 'a'),
    there(),
    send(CODES, 'a'),
    there(),
  ]);
  expect(first.data.createAccreditationCodes).toHaveLength(3);
  expect(others).toEqual([first, first, first]);
  expect(await rows('accreditationCodes')).toHaveLength(3);
  expect(await rows('auditEntries')).toHaveLength(1);
});

test("a request id is its caller's own, serves one request, and has a limit", async () => {
  const { event, send, rows } = await start();
  await send(addRoom('One'), 'a');
  expect((await send(addRoom('Two'), 'a')).error).toBe('error.request_id_reused');
  expect((await send(CODES, 'a')).error).toBe('error.request_id_reused');
  for (const id of ['x'.repeat(129), 'two words', ''])
    expect((await send(addRoom('Two'), id)).error).toBe('error.invalid_request_id');
  await send(addRoom('Three'), 'a', (await event.member('admin')).token);
  expect((await rows('rooms')).map(({ name }) => name)).toEqual(['One', 'Three']);
});

test('each mutation of one request is done once', async () => {
  const { send, rows } = await start();
  const add = 'createAccreditationCodes(editionId: 1, count: 1, maxUses: 1)';
  const both = `mutation { a: ${add} b: ${add} }`;
  expect(await send(both, 'a')).toEqual(await send(both, 'a'));
  expect(await rows('accreditationCodes')).toHaveLength(2);
});

test.each(['audit_entries', 'answers'])(
  'a change is undone if its row in %s cannot be written, and can be sent again',
  async (table) => {
    const { event, send, rows } = await start();
    const column = table === 'answers' ? 'expires_at' : 'at';
    const rename = (from: string, to: string) =>
      sql.raw(`ALTER TABLE ${table} RENAME COLUMN ${from} TO ${to}`).execute(event.hub.db);
    await rename(column, 'away');
    expect((await send(addRoom('One'), 'a')).error).toBe('error.unexpected');
    expect([await rows('rooms'), await rows('auditEntries')]).toEqual([[], []]);
    await rename('away', column);
    expect((await send(addRoom('One'), 'a')).error).toBeUndefined();
    expect(await rows('rooms')).toHaveLength(1);
  },
);

test('a kept answer cannot be read in the database, and goes after a week', async () => {
  const { event, send, rows } = await start();
  const [code] = (await send(CODES, 'the-request-id')).data.createAccreditationCodes;
  const [kept] = await rows('answers');
  expect(JSON.stringify(kept) + Buffer.from(kept.sealed, 'base64')).not.toMatch(
    new RegExp(`${code}|the-request-id`),
  );
  for (const [days, left] of [
    [6, 1],
    [1, 0],
  ]) {
    event.advanceClock(days * DAY);
    await discardOldAnswers(event.hub);
    expect(await rows('answers')).toHaveLength(left);
  }
});

test('a refused write still counts as a try', async () => {
  const { send } = await start();
  const change = (current: string) =>
    `mutation { changePassword(currentPassword: "${current}", newPassword: "another password") }`;
  for (let count = 0; count < 10; count += 1) await send(change('not the password'), 'a');
  expect((await send(change(PASSWORD), 'b')).error).toBe('error.too_many_attempts');
});

import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openHub } from '#server/features.ts';
import { emptyLocation, GUESTS, startHub } from '#support/hub.ts';
import { listen } from '#support/network.ts';

test("another program's lock holds up the writes, and nothing else", async ({ skip }) => {
  const event = await startHub({ guests: GUESTS });
  skip(event.location.databaseUrl !== undefined, 'SQLite only');
  const other = new Sqlite(join(event.location.dataFolder, 'hub.db'));
  onTestFinished(() => void other.close());
  other.exec('BEGIN IMMEDIATE');
  const order: string[] = [];
  const writing = event.hub.db
    .updateTable('sites')
    .set({ name: 'Renamed' })
    .execute()
    .then(() => order.push('written'));
  expect((await fetch(`${event.origin}/readyz`)).status).toBe(200);
  expect(await event.attendees()).toHaveLength(4);
  order.push('read');
  other.exec('COMMIT');
  await writing;
  expect(order).toEqual(['read', 'written']);
});

test('a listener whose connection has died in silence notices, and catches up', async ({
  skip,
}) => {
  const location = await emptyLocation();
  skip(!location.databaseUrl, 'PostgreSQL only');
  const url = new URL(location.databaseUrl!);
  const target = Number(url.port);
  const listeners: Socket[] = [];
  const relay = createServer((client) => {
    const server = connect(target, '127.0.0.1');
    for (const socket of [client, server]) socket.on('error', () => {});
    client
      .on('close', () => server.destroy())
      .pipe(server)
      .pipe(client);
    client.on('data', (bytes) => bytes.includes('LISTEN') && listeners.push(server));
  });
  url.port = String(await listen(relay));
  onTestFinished(() => void relay.close());
  const [cutOff, other] = [
    await openHub({ ...location, databaseUrl: url.href }),
    await openHub(location),
  ];
  onTestFinished(async () => {
    await Promise.all([cutOff.close(), other.close()]);
  });

  const heard = cutOff.pubsub.subscribe('topic')[Symbol.asyncIterator]();
  listeners[0]!.unpipe();
  other.pubsub.publish('topic', 'lost');
  expect((await heard.next()).value).toEqual(['']);
  other.pubsub.publish('topic', 'heard');
  expect((await heard.next()).value).toEqual(['heard']);
});

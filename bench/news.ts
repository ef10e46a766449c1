// A news item to everyone who has the app open, and what sending to a crowd costs a desk.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type Client } from 'graphql-ws';
import { startSignIn } from '#server/core/accounts/tokens.ts';
import { openHub } from '#server/features.ts';
import { newRecordId } from '#shared/codes.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { guestRows, newEvent, toCsv } from './event.ts';
import { ms, now, seconds, spread, timed, type Figure } from './figures.ts';

const [PEOPLE, CONNECTED, AT_A_TIME] = [20_000, 5000, 250];
const SCAN_PAUSE_MS = 50;
const PATIENCE_MS = 300_000;

interface PushService {
  ca: string;
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

async function start<Greeting>(
  ...args: string[]
): Promise<Disposable & { child: ChildProcess; greeting: Greeting }> {
  const child = fork(join(import.meta.dirname, 'news-processes.ts'), args);
  const [greeting] = await once(child, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
  return { child, greeting, [Symbol.dispose]: () => void child.kill() };
}

/** Everyone has a phone registered for push. Returns the admin's token, then those of the connected. */
async function addPeople(dataFolder: string, { endpoint, keys }: PushService): Promise<string[]> {
  const hub = await openHub({ dataFolder });
  const tokens = [(await startSignIn(hub, 1)).accessToken];
  const account = { groupId: 1, passwordHash: '', isOwner: 0, createdAt: 0 } as const;
  const device = { siteId: 1, publicKey: keys.p256dh, secret: keys.auth, userAgent: '' };
  for (let first = 0; first < PEOPLE; first += AT_A_TIME) {
    const emails = Array.from({ length: AT_A_TIME }, (_, row) => `${first + row}@example.com`);
    const people = await hub.db
      .insertInto('accounts')
      .values(emails.map((email) => ({ ...account, email })))
      .returning('id as accountId')
      .execute();
    const roles = people.map((each) => ({ ...each, editionId: 1, role: 'participant' as const }));
    await hub.db.insertInto('roles').values(roles).execute();
    const phones = people.map((each) => ({ ...each, id: newRecordId(), createdAt: 0 }));
    await hub.db.insertInto('signIns').values(phones).execute();
    await hub.db
      .insertInto('pushDevices')
      .values(
        phones.map(({ id, ...phone }) => ({
          ...phone,
          ...device,
          signInId: id,
          endpoint: endpoint + id,
          allowed: 1,
        })),
      )
      .execute();
    for (const { accountId } of first < CONNECTED ? people : [])
      tokens.push((await startSignIn(hub, accountId)).accessToken);
  }
  await hub.close();
  return tokens;
}

/** Subscribes as the app does, and resolves once the hub has confirmed both. */
async function connect(url: string, jwt: string, onNews: () => void): Promise<Client> {
  const client = createClient({ url, connectionParams: { jwt }, keepAlive: 10_000 });
  const listen = (field: string, onEvent?: () => void): Promise<void> =>
    new Promise((resolve, reject) => {
      client.subscribe(
        { query: `subscription { event: ${field} }` },
        {
          next: ({ data }) => (data?.event ? onEvent?.() : resolve()),
          error: reject,
          complete() {},
        },
      );
    });
  await Promise.all([
    listen('newsPublished(editionId: 1, locale: "en-US") { id title summary }', onNews),
    listen('noticeArrived(editionId: 1) { id title body path alerts }'),
  ]);
  return client;
}

export async function newsBenchmark(): Promise<Figure[]> {
  using event = newEvent();
  const guests = guestRows(PEOPLE);
  event.importFile(toCsv(guests));
  using service = await start<PushService>('service');
  const [admin, ...tokens] = await addPeople(event.data, service.greeting);
  using hub = await start<number>('hub', event.data, service.greeting.ca);
  const address = `127.0.0.1:${hub.greeting}${GRAPHQL_PATH}`;

  async function mutate(field: string): Promise<void> {
    const response = await fetch(`http://${address}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${admin}` },
      body: JSON.stringify({ query: `mutation { ${field} }` }),
    });
    const { errors } = await response.json();
    if (errors) throw new Error(errors[0].message);
  }
  const codes = guests.slice(1).map((row) => row[6]);
  async function scan(): Promise<number> {
    await sleep(SCAN_PAUSE_MS);
    const input = `{ scanId: "${newRecordId()}", readings: ["${codes.pop()}"] }`;
    return timed(() => mutate(`deskScan(editionId: 1, input: ${input}) { verdict }`));
  }
  async function pushed(): Promise<number> {
    service.child.send('count');
    return (await once(service.child, 'message'))[0];
  }

  const arrivals: number[] = [];
  const clients: Client[] = [];
  for (let first = 0; first < CONNECTED; first += AT_A_TIME) {
    const group = tokens.slice(first, first + AT_A_TIME);
    const connecting = group.map((jwt) =>
      connect(`ws://${address}`, jwt, () => arrivals.push(now())),
    );
    clients.push(...(await Promise.all(connecting)));
  }
  const [quiet, busy]: [number[], number[]] = [[], []];
  while (quiet.length < 100) quiet.push(await scan());

  const sentAt = now();
  const news = `{ kind: news, status: published, title: "Room change", message: "${'Hall B. '.repeat(30)}" }`;
  await mutate(`saveAnnouncement(editionId: 1, input: ${news})`);
  while (arrivals.length < CONNECTED || (await pushed()) < PEOPLE) {
    if (now() - sentAt > PATIENCE_MS) throw new Error('The news did not reach everyone');
    busy.push(await scan());
  }
  const lasted = now() - sentAt;
  await Promise.all(clients.map(async (client) => client.dispose()));

  const describe = (scans: number[]): string =>
    `${spread(scans)}, slowest ${ms(Math.max(...scans))} of ${scans.length}`;
  return [
    {
      work: 'A news item reaches the last of 5,000 open apps',
      measured: ms(Math.max(...arrivals) - sentAt),
      baseline: 'target: under 2 s',
    },
    {
      work: 'Its Web Push reaches a push service on loopback for all of 20,000 people',
      measured: seconds(lasted),
      baseline: 'none',
    },
    {
      work: 'A check-in at the hub meanwhile',
      measured: describe(busy),
      baseline: `with nothing being sent: ${describe(quiet)}`,
    },
  ];
}

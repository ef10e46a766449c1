// Two real `foyer serve` processes on one PostgreSQL, through a killed hub and a crashed database.
import { createClient } from 'graphql-ws';
import { expect, onTestFinished, test } from 'vitest';
import { newRecordId } from '#shared/codes.ts';
import { avatarUploadPath } from '#shared/profile.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { SECOND, toIso } from '#shared/time.ts';
import { colourPicture } from '#support/badges.ts';
import { foyer, serving } from '#support/cli.ts';
import { guestFile, scratchFolder } from '#support/folders.ts';
import { graphql, PASSWORD } from '#support/hub.ts';
import { startPostgres } from '#support/postgres.ts';

const TICKETS = Array.from({ length: 40 }, (_, row) => `TICKET-${row}-0000`);
const LOG_IN = (email: string, password: string) =>
  `mutation { makeLogin(email: "${email}", password: "${password}") { access_token } }`;

test(
  'two hubs act as one, and go on when one is killed and the database restarts',
  { timeout: 240_000 },
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const env = { FOYER_DATABASE_URL: `${postgres.url}/postgres`, FOYER_LOG_LEVEL: 'info' };
    const data = () => ['--data', scratchFolder()];
    await foyer(['init', '--name', 'Conf', '--admin-email', 'admin@example.com', ...data()], env);
    const list = guestFile(
      ['First name,Barcode', ...TICKETS.map((code) => `Guest,${code}`)].join('\n'),
    );
    await foyer(['import', 'attendees', list, ...data()], env);
    const [a, b] = await Promise.all([serving(data(), env), serving(data(), env)]);
    type Served = typeof a;

    /** The one field's value, or the refusal. */
    async function call(hub: Served, token: string | undefined, query: string) {
      const reply = await graphql(hub.match, query, {}, token);
      return reply.error ?? reply.data[Object.keys(reply.data)[0]!];
    }
    const admin = (await call(a, undefined, LOG_IN('admin@example.com', PASSWORD))).access_token;
    const [code] = await call(
      b,
      admin,
      'mutation { createAccreditationCodes(editionId: 1, count: 1, maxUses: 1) }',
    );
    await call(
      a,
      undefined,
      `mutation { signUp(editionId: 1, accreditationCode: "${code}", email: "ada@example.com", firstName: "Ada", lastName: "Quill", password: "${PASSWORD}") }`,
    );
    const ada = (await call(b, undefined, LOG_IN('ada@example.com', PASSWORD))).access_token;

    /** All that Ada hears from a subscription on the second hub. */
    const socket = createClient({
      url: b.match.replace('http', 'ws') + GRAPHQL_PATH,
      connectionParams: { jwt: ada },
    });
    onTestFinished(() => socket.terminate());
    function listen(query: string) {
      const heard: unknown[] = [];
      socket.subscribe(
        { query },
        { next: (event) => heard.push(event.data), error() {}, complete() {} },
      );
      return heard;
    }

    const scan = (hub: Served, ticket: string, scanId = newRecordId()) =>
      call(
        hub,
        admin,
        `mutation { deskScan(editionId: 1, input: { scanId: "${scanId}", readings: ["${ticket}"] }) { verdict } }`,
      );
    const race = await Promise.all([a, b, a, b, a, b].map((hub) => scan(hub, TICKETS[0]!)));
    expect(race.filter(({ verdict }) => verdict === 'admitted')).toHaveLength(1);

    const room = await call(a, admin, 'mutation { createChatRoom(editionId: 1, title: "Hall") }');
    const chat = `editionId: 1, conversationId: ${room}`;
    const say = (hub: Served, key: string) =>
      call(
        hub,
        admin,
        `mutation { sendChatMessage(${chat}, key: "message-${key}", message: "${key}") { seq } }`,
      );
    const chatEvents = listen(`subscription { conversationChanged(${chat}) { name } }`);
    const newsEvents = listen('subscription { newsPublished(editionId: 1) { id } }');
    await expect.poll(() => chatEvents.length).toBe(1);
    await say(a, 'one');
    await expect.poll(() => chatEvents.length).toBe(2);

    const video = await call(a, admin, 'mutation { saveVideoRoom(editionId: 1, name: "Coffee") }');
    const sit = (hub: Served, token: string, seatId: string, signals = '') =>
      call(
        hub,
        token,
        `mutation { syncVideoSeat(editionId: 1, input: { call: "room:${video}", seatId: "${seatId}", joining: true, signals: [${signals}] }) { signals { description } } }`,
      );
    await sit(b, ada, 'seat-of-ada');
    await sit(
      a,
      admin,
      'seat-of-admin',
      '{ seatId: "seat-of-ada", attempt: "attempt-1", description: "v=0" }',
    );
    expect((await sit(b, ada, 'seat-of-ada')).signals).toEqual([{ description: 'v=0' }]);

    const headers = { authorization: `Bearer ${ada}` };
    await fetch(a.match + avatarUploadPath(1), {
      method: 'POST',
      headers,
      body: new Uint8Array(colourPicture()),
    });

    for (const hub of [a, b, a, b, a, b, a, b, a, b])
      await call(hub, undefined, LOG_IN('who@example.com', 'wrong'));
    expect(await call(b, undefined, LOG_IN('who@example.com', 'wrong'))).toBe(
      'error.too_many_attempts',
    );

    const when = toIso(Date.now() + 8 * SECOND);
    await call(
      a,
      admin,
      `mutation { saveAnnouncement(editionId: 1, input: { kind: news, status: scheduled, scheduledAt: "${when}", title: "Doors open", message: "Come in" }) }`,
    );

    // The first hub dies with scans in hand. Each desk asks the other, under the same id.
    const scans = TICKETS.slice(1, 31).map(async (ticket) => {
      const id = newRecordId();
      return scan(a, ticket, id).catch(() => scan(b, ticket, id));
    });
    await Promise.race(scans);
    await a.stop('SIGKILL');
    expect(new Set((await Promise.all(scans)).map(({ verdict }) => verdict))).toEqual(
      new Set(['admitted']),
    );

    const status = async (path: string) => (await fetch(b.match + path)).status;
    postgres.stop();
    expect([await status('/healthz'), await status('/readyz')]).toEqual([200, 503]);
    expect(await scan(b, TICKETS[31]!)).toBe('error.unexpected');
    postgres.start();
    await expect.poll(() => status('/readyz')).toBe(200);

    const again = await serving(data(), env);
    expect(await scan(again, TICKETS[31]!)).toEqual({ verdict: 'admitted' });
    const heardBefore = chatEvents.length;
    expect([await say(again, 'one'), await say(again, 'two')]).toEqual([{ seq: 1 }, { seq: 2 }]);
    await expect.poll(() => chatEvents.length).toBeGreaterThan(heardBefore);
    await expect
      .poll(() => call(b, ada, '{ unreadNotifications(editionId: 1) { newsIds } }'))
      .toEqual({ newsIds: [expect.any(Number)] });
    await expect.poll(() => newsEvents.length).toBeGreaterThan(0);
    const { avatar } = await call(b, ada, '{ ownProfile(editionId: 1) { avatar } }');
    expect((await fetch(b.match + avatar)).headers.get('content-type')).toMatch(/^image\//);

    const stored = JSON.parse((await foyer(['export', 'scans', ...data()], env)).out);
    expect(
      stored.filter(({ verdict }: { verdict: string }) => verdict === 'admitted'),
    ).toHaveLength(32);

    expect(await b.stop()).toBe(0);
    const log = b.output.err
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(log).toContainEqual(expect.objectContaining({ route: '/v1/files/:id', status: 200 }));
    for (const secret of [PASSWORD, ada, 'signature', 'example.com', 'TICKET-'])
      expect(b.output.err).not.toContain(secret);
  },
);

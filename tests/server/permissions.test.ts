/// <reference types="vite/types/importMeta.d.ts" />
import { createClient } from 'graphql-ws';
import { expect, test } from 'vitest';
import { schema } from '#server/schema.ts';
import { logoUploadPath, sheetsPath } from '#shared/badge/files.ts';
import { GRAPHQL_PATH, guestListUploadPath } from '#shared/site.ts';
import { GUESTS, startHub } from '#support/hub.ts';
import { ACCOUNTS, EVERYONE, type WhoMay } from '#support/who-may.ts';

const tables = import.meta.glob<WhoMay>('./who-may/*.ts', { eager: true, import: 'default' });

/** Every field of the API. `signOut` comes last. */
const WHO_MAY: WhoMay = [...Object.values(tables).flat(), ['mutation { signOut }', ACCOUNTS]];

const rootFields = [
  schema.getQueryType(),
  schema.getMutationType(),
  schema.getSubscriptionType(),
].flatMap((type) => Object.values(type!.getFields()));

test('every field of the API declares who may call it, and is in the table', () => {
  const undeclared = rootFields.filter(
    ({ extensions }) => !(extensions.pothosOptions as { authScopes?: object }).authScopes,
  );
  expect(undeclared.map(({ name }) => name)).toEqual([]);
  expect(new Set(WHO_MAY.map(([call]) => /\{ (\w+)/.exec(call)![1]))).toEqual(
    new Set(rootFields.map(({ name }) => name)),
  );
});

test('each call lets through exactly those whom the table names', async () => {
  const event = await startHub({ guests: GUESTS });
  const foreign = (await event.addSite('Second', 'second.example.com')).editionId;
  const tokens: Record<string, string | undefined> = {
    participant: (await event.member('participant')).token,
    'foreign-admin': (await event.member('admin', foreign)).token,
    'desk-staff': (await event.member('desk-staff')).token,
    'desk-supervisor': (await event.member('desk-supervisor')).token,
    admin: (await event.member('admin')).token,
    desk: (await event.pair('desk')).token,
    kiosk: (await event.pair('kiosk')).token,
    'foreign-desk': (await event.pair('desk', foreign)).token,
  };

  async function errorOf(call: string, jwt: string | undefined, topic = '') {
    if (!call.startsWith('subscription')) return (await event.ask(call, {}, jwt)).error;
    const client = createClient({
      url: event.origin.replace('http', 'ws') + GRAPHQL_PATH,
      connectionParams: { jwt },
      retryAttempts: 0,
    });
    const nudge = setInterval(() => event.hub.pubsub.publish(topic), 20);
    const first = await client
      .iterate({ query: call })
      .next()
      .then(
        ({ value }) => value.errors?.[0].message,
        () => 'error.access_denied',
      );
    clearInterval(nudge);
    client.terminate();
    return first;
  }

  for (const [path, request] of [
    [guestListUploadPath(1), { method: 'POST', body: 'Name\nAda' }],
    [logoUploadPath(1), { method: 'POST', body: 'no picture' }],
    [sheetsPath(1, '00000000'), {}],
  ] as const) {
    const letThrough: string[] = [];
    for (const who of EVERYONE) {
      const headers = { authorization: `Bearer ${tokens[who]}` };
      const { status } = await fetch(event.origin + path, { ...request, headers });
      expect(status, `${who}: ${path}`).toBeLessThan(404);
      if (status !== 401 && status !== 403) letThrough.push(who);
    }
    expect(letThrough, `${path}`).toEqual(['admin']);
  }

  for (const [call, allowed, topic] of WHO_MAY) {
    const letThrough: string[] = [];
    for (const who of EVERYONE) {
      const error = await errorOf(call, tokens[who], topic);
      expect(error ?? 'error.none', `${who}: ${call}`).toMatch(/^error\.(?!unexpected)/);
      if (error !== 'error.token_error' && error !== 'error.access_denied') letThrough.push(who);
    }
    expect(new Set(letThrough), `${call}`).toEqual(new Set(allowed));
  }
});

test('a pairing code works once, and not after ten minutes', async () => {
  const event = await startHub();
  const { token } = await event.member('admin');
  const newCode = async () =>
    (await event.ask('mutation { createPairingCode(editionId: 1, kind: "kiosk") }', {}, token)).data
      .createPairingCode;
  const pair = (code: string) =>
    event.ask('mutation ($code: String!) { pairStation(code: $code) { kind } }', { code });
  const [first, second] = [await newCode(), await newCode()];
  expect((await pair(first)).data).toEqual({ pairStation: { kind: 'kiosk' } });
  expect((await pair(first)).error).toBe('error.invalid_pairing_code');
  event.advanceClock(600_000);
  expect((await pair(second)).error).toBe('error.invalid_pairing_code');
});

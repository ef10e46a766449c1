/// <reference types="vite/types/importMeta.d.ts" />
import { fastify } from 'fastify';
import { createClient } from 'graphql-ws';
import { expect, test } from 'vitest';
import { insertEdition } from '#server/core/sites/create-event.ts';
import { revokeStation } from '#server/door/roster/stations/admin.ts';
import { FEATURES } from '#server/features.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { addRoutes } from '#server/routes.ts';
import { schema } from '#server/schema.ts';
import type { Role } from '#shared/roles.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { GUESTS, startHub } from '#support/hub.ts';
import { ACCOUNTS, EVERYONE, MEMBERS, type WhoMay } from '#support/who-may.ts';

const tables = import.meta.glob<WhoMay>('./who-may/*.ts', { eager: true, import: 'default' });

/** Every field of the API. `signOut` comes last. */
const WHO_MAY: WhoMay = [...Object.values(tables).flat(), ['mutation { signOut }', ACCOUNTS]];

const isRoute = (call: string) => /^(GET|POST) /.test(call);
const CALLS = WHO_MAY.map(([call]) => call);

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
  expect(
    new Set(CALLS.filter((call) => !isRoute(call)).map((call) => /\{ (\w+)/.exec(call)![1])),
  ).toEqual(new Set(rootFields.map(({ name }) => name)));
});

test('every HTTP route and every export is in the table', async () => {
  const app = fastify();
  const patterns: string[] = [];
  app.addHook('onRoute', ({ method, url }) => void patterns.push(`${String(method)} ${url}`));
  addRoutes(app, { hub: { features: FEATURES, caches: new Map() } } as never);
  await app.ready();
  await app.close();
  const wanted = [
    ...patterns.filter((pattern) => !pattern.startsWith('HEAD')),
    ...FEATURES.flatMap(({ exports = {} }) => Object.keys(exports)).map(
      (table) => `GET /v1/editions/1/exports/${table}`,
    ),
  ];
  expect(wanted.length).toBeGreaterThan(20);
  const isListed = (pattern: string) =>
    CALLS.some((call) => new RegExp(`^${pattern.replaceAll(/:\w+/g, '[^/]+')}(\\?|$)`).test(call));
  expect(wanted.filter((pattern) => !isListed(pattern))).toEqual([]);
});

const KEPT_OUT = ['error.token_error', 'error.access_denied', 'error.station_revoked'];

test(
  'each call lets through exactly those whom the table names',
  { timeout: 180_000 },
  async () => {
    const event = await startHub({ guests: GUESTS });
    const foreign = (await event.addSite('Second', 'second.example.com')).editionId;
    const sibling = await insertEdition(event.hub.db, 1, 'Next year');
    const revoked = await event.pair('desk');
    await revokeStation(event.hub, CONSOLE, 1, revoked.stationId);
    const tokens: Record<string, string | undefined> = {
      'foreign-admin': (await event.member('admin', foreign)).token,
      'sibling-admin': (await event.member('admin', sibling)).token,
      desk: (await event.pair('desk')).token,
      kiosk: (await event.pair('kiosk')).token,
      'foreign-desk': (await event.pair('desk', foreign)).token,
      'revoked-desk': revoked.token,
    };
    for (const role of MEMBERS as Role[]) {
      const { id: accountId, token } = await event.member(role);
      tokens[role] = token;
      // This admin runs the whole site.
      if (role === 'admin')
        await event.hub.db
          .insertInto('roles')
          .values({ accountId, editionId: sibling, role })
          .execute();
    }

    async function errorOfRoute(call: string, jwt: string | undefined) {
      const [method, path] = call.split(' ');
      const headers = { authorization: `Bearer ${jwt}` };
      const body = method === 'POST' ? 'no file' : undefined;
      const response = await fetch(event.origin + path!, { method, headers, body });
      const answer = await response.text();
      return response.ok || response.status === 404
        ? undefined
        : JSON.parse(answer).errors[0].message;
    }

    async function errorOf(call: string, jwt: string | undefined, topic = '') {
      if (isRoute(call)) return errorOfRoute(call, jwt);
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

    for (const [call, allowed, topic] of WHO_MAY) {
      const letThrough: string[] = [];
      for (const who of EVERYONE) {
        const error = await errorOf(call, tokens[who], topic);
        expect(error ?? 'error.none', `${who}: ${call}`).toMatch(/^error\.(?!unexpected)/);
        if (!KEPT_OUT.includes(error)) letThrough.push(who);
      }
      expect.soft(new Set(letThrough), `${call}`).toEqual(new Set(allowed));
    }
  },
);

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

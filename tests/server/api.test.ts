import { request } from 'node:http';
import { createClient } from 'graphql-ws';
import { expect, onTestFinished, test } from 'vitest';
import { editTicket } from '#server/door/roster/tickets/edit.ts';
import { openHub } from '#server/features.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { sha256Hex } from '#shared/codes.ts';
import { LIMITS } from '#shared/limits.ts';
import { importUploadPath } from '#shared/imports.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { MINUTE, SECOND } from '#shared/time.ts';
import { GUESTS, startHub, type TestHub } from '#support/hub.ts';
import { spendRequest } from '#server/platform/request-rate.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';

const SITE = '{ getMSite(where: { Url: "localhost" }) { Name } }';
const ANSWER = { data: { getMSite: { Name: 'Test Conf' } } };

async function get({ origin }: TestHub, params: Record<string, string>) {
  const response = await fetch(
    `${origin}${GRAPHQL_PATH}?${new URLSearchParams(params).toString()}`,
  );
  return {
    status: response.status,
    cache: response.headers.get('cache-control'),
    body: await response.json(),
  };
}

const hashOf = (query: string, version = 1) =>
  JSON.stringify({ persistedQuery: { version, sha256Hash: sha256Hex(query) } });

test('a query may come by GET and is never cached; a mutation may not', async () => {
  const event = await startHub();
  expect(await get(event, { query: SITE })).toEqual({
    status: 200,
    cache: 'no-store',
    body: ANSWER,
  });
  expect((await get(event, { query: 'mutation { signOut }' })).status).toBe(405);
});

test('a persisted query is asked for once, and then known by its hash', async () => {
  const event = await startHub();
  const extensions = hashOf(SITE);
  expect((await get(event, { extensions })).body.errors[0].message).toBe('PersistedQueryNotFound');
  expect((await get(event, { extensions, query: '{ __typename }' })).status).toBe(400);
  expect((await get(event, { extensions, query: SITE })).body).toEqual(ANSWER);
  expect((await get(event, { extensions })).body).toEqual(ANSWER);
  expect((await get(event, { extensions: hashOf(SITE, 2) })).body.errors[0].message).toBe(
    'PersistedQueryNotSupported',
  );
});

test('a request that is too deep, too large or not JSON is refused', async () => {
  const event = await startHub();
  const deep = `${'CurrentEdition { EventContainer { '.repeat(6)}Id${' } }'.repeat(6)}`;
  expect(
    (await event.ask(`{ getMSite(where: { Url: "x" }) { EventContainers { ${deep} } } }`)).error,
  ).toMatch(/depth limit/i);
  expect(await event.ask(SITE, { padding: 'x'.repeat(LIMITS.graphqlBodyBytes) })).toMatchObject({
    status: 413,
    error: 'error.request_too_large',
  });
  const broken = await fetch(event.origin + GRAPHQL_PATH, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{',
  });
  expect(broken.status).toBe(400);
});

test('an upload that says it is over the limit is refused before it is read', async () => {
  const event = await startHub();
  const headers = {
    'content-length': LIMITS.guestListBytes + 1,
    'content-type': 'text/csv',
    authorization: `Bearer ${(await event.member('admin')).token}`,
  };
  const upload = request(event.origin + importUploadPath('guests', event.editionId), {
    method: 'POST',
    headers,
  });
  upload.flushHeaders();
  expect(
    await new Promise((resolve) => upload.on('response', ({ statusCode }) => resolve(statusCode))),
  ).toBe(413);
  upload.destroy();
});

test('browsers get the app at any of its paths, under a content policy', async () => {
  const { origin } = await startHub();
  const page = await fetch(`${origin}/ticket/scan`);
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  const script = /src="(\/assets\/[^"]+)"/.exec(await page.text())![1]!;
  expect((await fetch(origin + script)).headers.get('content-type')).toContain('javascript');
  for (const path of ['/assets/none.js', '/v1/none', '/assets/..%2f..%2fmain%2fcli.js']) {
    expect((await fetch(origin + path)).ok).toBe(false);
  }
});

function watchRoster({ origin, editionId }: TestHub, jwt: string | undefined) {
  const heard = { changes: 0, ending: undefined as unknown };
  const client = createClient({
    url: origin.replace('http', 'ws') + GRAPHQL_PATH,
    connectionParams: { jwt },
    retryAttempts: 0,
  });
  onTestFinished(() => client.terminate());
  client.subscribe(
    { query: `subscription { rosterChanged(editionId: ${editionId}) }` },
    {
      next: ({ data, errors }) =>
        data ? (heard.changes += 1) : (heard.ending = errors?.[0]?.message),
      error: (error) =>
        (heard.ending = Array.isArray(error) ? error[0].message : (error as CloseEvent).code),
      complete: () => {},
    },
  );
  return heard;
}

test('a subscriber hears of a change made by another process on the same database', async () => {
  const event = await startHub({ guests: GUESTS });
  const heard = watchRoster(event, (await event.member('desk-staff')).token);
  const other = await openHub(event.location);
  onTestFinished(() => other.close());
  const ticketId = await event.ticketId('MARIA-01');
  await expect
    .poll(() =>
      editTicket(other, CONSOLE, event.editionId, { ticketId, note: 'x' }).then(
        () => heard.changes,
      ),
    )
    .toBeGreaterThan(0);
});

test('the websocket wants a token with the right to listen, and closes when that expires', async () => {
  const event = await startHub();
  const [guest, staff] = [await event.member('participant'), await event.member('desk-staff')];
  const [stranger, denied] = [watchRoster(event, undefined), watchRoster(event, guest.token)];
  await expect.poll(() => [stranger.ending, denied.ending]).toEqual([4403, 'error.access_denied']);

  event.advanceClock(15 * MINUTE - 3 * SECOND);
  const expiring = watchRoster(event, staff.token);
  await expect.poll(() => expiring.ending).toBe(4403);
});

test('a client that floods the hub is refused for a moment, and nobody else at its address is', async () => {
  const event = await startHub();
  const [flooder, neighbour] = [
    await event.member('participant'),
    await event.member('participant'),
  ];
  const ask = async (token?: string) => (await event.ask('{ __typename }', {}, token)).error;
  // To the start of a count, so that it does not begin again half-way.
  event.advanceClock(10 * SECOND - (event.clock() % (10 * SECOND)));
  const viewer = { kind: 'account', accountId: flooder.id } as AccountViewer;
  for (let count = 0; count < LIMITS.accountRequests; count += 1)
    spendRequest(event.hub, viewer, '127.0.0.1');
  expect([await ask(flooder.token), await ask(neighbour.token), await ask()]).toEqual([
    'error.too_many_requests',
    undefined,
    undefined,
  ]);
  event.advanceClock(10 * SECOND);
  expect(await ask(flooder.token)).toBeUndefined();
});

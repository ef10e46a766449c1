// The renderer's Apollo links, against the real hub.
import { gql } from '@apollo/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createApi } from '#renderer/app/api/client.ts';
import { refreshAheadOfExpiry } from '#renderer/app/api/refresh.ts';
import { createSocket } from '#renderer/app/api/socket.ts';
import { readingOf } from '#renderer/domain/hub/readings.ts';
import { ask } from '#renderer/domain/hub/requests.ts';
import { writerFor } from '#renderer/domain/hub/use-write.ts';
import { createTokens } from '#renderer/domain/tokens.ts';
import { AddAttendeeDocument } from '#renderer/features/attendees/operations.generated.ts';
import { SearchTicketsDocument } from '#renderer/features/desk/operations.generated.ts';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import type { Role } from '#shared/roles.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { DAY, MINUTE, SECOND } from '#shared/time.ts';
import { badNetwork } from '#support/bad-network.ts';
import { startHub } from '#support/hub.ts';

function tokensInMemory() {
  const stored = new Map<string, string>();
  return createTokens({
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => void stored.set(key, value),
    removeItem: (key) => void stored.delete(key),
  });
}

async function signedInClient(role: Role = 'participant') {
  const event = await startHub();
  const network = await badNetwork(event.origin);
  const member = await event.member(role);
  const tokens = tokensInMemory();
  tokens.set({ access_token: member.token, refresh_token: member.refreshToken });
  const client = createApi({
    origin: network.origin,
    socketUrl: network.origin.replace('http', 'ws') + GRAPHQL_PATH,
    tokens,
  });
  onTestFinished(() => tokens.clear());
  const run = (query = '{ viewer { email } }') =>
    client
      .query<{ viewer: { email: string } }>({ query: gql(query), fetchPolicy: 'no-cache' })
      .then(
        ({ data }) => data!.viewer.email,
        (error) => refusalOf(error).code,
      );
  const sent = () =>
    network.requests
      .splice(0)
      .map(
        ({ method, url, body }) =>
          `${method} ${/[?&]query=|"query":/.test(url + body) ? 'text' : 'hash'}`,
      );
  const refreshes = () =>
    network.requests.filter(({ body }) => body.includes('mutation RefreshToken')).length;
  return { event, network, member, tokens, client, run, sent, refreshes };
}

test('a query goes as a hash by GET, and in full once if the hub does not know it', async () => {
  const { run, sent, member } = await signedInClient();
  expect([await run(), await run()]).toEqual([member.email, member.email]);
  expect(sent()).toEqual(['GET hash', 'POST text', 'GET hash']);
});

test('with a hub that has no persisted queries, they are turned off', async () => {
  const { run, sent, network, member } = await signedInClient();
  network.intercept = ({ url }) =>
    url.includes('persistedQuery')
      ? '{"errors":[{"message":"PersistedQueryNotSupported"}]}'
      : undefined;
  expect([await run(), await run()]).toEqual([member.email, member.email]);
  expect(sent()).toEqual(['GET hash', 'POST text', 'POST text']);
});

test('a name that is searched for never travels in a URL', async () => {
  const { client, network } = await signedInClient();
  await ask(client, SearchTicketsDocument, { editionId: 1, query: 'rossi' }).catch(() => null);
  expect(network.requests.some(({ body }) => body.includes('rossi'))).toBe(true);
  expect(network.requests.filter(({ url }) => url.includes('rossi'))).toEqual([]);
});

test('operations that meet an expired token share one refresh, and are retried', async () => {
  const { event, run, refreshes, member } = await signedInClient();
  const queries = ['{ viewer { email } }', '{ viewer { id email } }'];
  await Promise.all(queries.map(run));
  event.advanceClock(16 * MINUTE);
  expect(await Promise.all(queries.map(run))).toEqual([member.email, member.email]);
  expect(refreshes()).toBe(1);
});

test('still denied after a good refresh, the user is told so and stays signed in', async () => {
  const { run, refreshes, tokens } = await signedInClient();
  expect(await run('{ attendance(editionId: 1) { expected } }')).toBe('error.access_denied');
  expect(refreshes()).toBe(1);
  expect(tokens.access()).not.toBeNull();
});

test('a refresh that the hub refuses clears both tokens', async () => {
  const { event, run, tokens } = await signedInClient();
  event.advanceClock(31 * DAY);
  expect(await run()).toBe('error.token_error');
  expect([tokens.access(), tokens.refresh()]).toEqual([null, null]);
});

test('a refresh that does not get through signs nobody out', async () => {
  const { event, network, run, tokens, member } = await signedInClient();
  event.advanceClock(16 * MINUTE);
  network.intercept = ({ body }) => (body.includes('RefreshToken') ? '<html>' : undefined);
  expect(await run()).toBe('error.hub_unreachable');
  expect(tokens.refresh()).toBe(member.refreshToken);
});

test.each(['{}', ''])('the reply %j is "No Content"', async (reply) => {
  const { network, run } = await signedInClient();
  network.intercept = () => reply;
  expect(await run()).toBe('error.no_content');
});

test('a token is refreshed 30 seconds before it expires', () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const tokens = tokensInMemory();
  const refresh = vi.fn<() => Promise<'refreshed'>>(() => new Promise(() => {}));
  refreshAheadOfExpiry(tokens, refresh);
  tokens.set({ access_token: `x.${btoa('{"exp":100}')}.x`, refresh_token: 'x' });
  vi.advanceTimersByTime(70 * SECOND - 1);
  expect(refresh).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(refresh).toHaveBeenCalledOnce();
});

test('signing out, or in as someone else, forgets what was read; a refresh does not', async () => {
  const { event, tokens, run, refreshes } = await signedInClient();
  const reading = () => readingOf('viewer', { load: () => run() });
  await reading().reload();
  event.advanceClock(16 * MINUTE);
  await run();
  expect([refreshes(), reading().answer().data]).toEqual([1, expect.stringContaining('@')]);

  const other = await event.member('speaker');
  tokens.set({ access_token: other.token, refresh_token: other.refreshToken });
  expect(reading().answer().data).toBeUndefined();
  expect(await reading().reload()).toBe(other.email);
  tokens.clear();
  expect(reading().answer().data).toBeUndefined();
});

test('a write whose answer was lost keeps its request id; the same wish made later gets another', async () => {
  const { event, client, network } = await signedInClient('admin');
  const write = writerFor(client, event.editionId);
  const add = (patience?: number) =>
    write(AddAttendeeDocument, { input: { lastName: 'Verdi' }, mail: false }, { patience }).then(
      () => 'done',
      (error) => refusalOf(error).code,
    );
  const added = async () =>
    (
      await event.hub.db
        .selectFrom('tickets')
        .select('id')
        .where('lastName', '=', 'Verdi')
        .execute()
    ).length;
  expect([await add(), await added()]).toEqual(['done', 1]);
  network.become('lose-replies');
  expect(await add(SECOND)).toBe('error.outcome_unknown');
  await expect.poll(added).toBe(2);
  network.become('down');
  expect(await add()).toBe('error.outcome_unknown');
  network.become('fine');
  expect([await add(), await added()]).toEqual(['done', 2]);
  expect([await add(), await added()]).toEqual(['done', 3]);
});

test('a refusal that comes with an HTTP status is not called an outage', async () => {
  const { client } = await signedInClient();
  const huge = { editionId: 1, query: 'x'.repeat(3_000_000) };
  const failure = await ask(client, SearchTicketsDocument, huge).catch(refusalOf);
  expect(failure).toMatchObject({ code: 'error.request_too_large' });
});

test('the websocket sends the token, pings every 10 seconds, and retries five times', async () => {
  vi.useFakeTimers();
  const sent: string[] = [];
  let opened = 0;
  // The first connection is acknowledged and then goes quiet. Every later one fails.
  class QuietSocket {
    static CONNECTING = 0;
    static OPEN = 1;
    static CLOSING = 2;
    static CLOSED = 3;
    readyState = 1;
    onopen?: () => void;
    onclose?: (event: object) => void;
    onmessage?: (event: object) => void;
    constructor() {
      const isFirst = (opened += 1) === 1;
      setTimeout(() => (isFirst ? this.onopen?.() : this.onclose?.({ code: 1006, reason: '' })));
    }
    send(message: string) {
      if (sent.push(message) === 1) this.onmessage?.({ data: '{"type":"connection_ack"}' });
    }
    close() {}
  }
  vi.stubGlobal('WebSocket', QuietSocket);
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const tokens = tokensInMemory();
  tokens.set({ access_token: 'abc', refresh_token: 'x' });
  const error = vi.fn<() => void>();
  const sink = { next() {}, complete() {}, error };
  createSocket('ws://127.0.0.1', tokens).subscribe({ query: 'subscription { x }' }, sink);

  await vi.advanceTimersByTimeAsync(10 * SECOND - 1);
  expect(JSON.parse(sent[0]!).payload).toEqual({ jwt: 'abc' });
  expect(sent.join()).not.toContain('ping');
  await vi.advanceTimersByTimeAsync(1);
  expect(sent.at(-1)).toContain('ping');
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  expect([opened, error.mock.calls.length]).toEqual([1 + 5, 1]);
});

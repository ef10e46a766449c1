import { expect, test } from 'vitest';
import { signIn } from '#server/core/accounts/sign-in.ts';
import { countAttempt } from '#server/platform/tries.ts';
import { DAY, MINUTE } from '#shared/time.ts';
import { PASSWORD, startHub, type TestHub } from '#support/hub.ts';

const LOGIN = `mutation ($email: String!, $password: String!, $group: Int) {
  makeLogin(email: $email, password: $password, idEmsGroup: $group) { access_token refresh_token }
}`;
const REFRESH =
  'mutation ($token: String!) { refreshToken(token: $token) { access_token refresh_token } }';

const login = (event: TestHub, email: string, password = PASSWORD, group = 1) =>
  event.ask(LOGIN, { email, password, group });
const refresh = (event: TestHub, token: string) => event.ask(REFRESH, { token });
const whoIs = async (event: TestHub, token: string) => {
  const { data, error } = await event.ask('{ viewer { email } }', {}, token);
  return error ?? data.viewer.email;
};

test('makeLogin gives tokens that name the account, whatever the case of its email', async () => {
  const event = await startHub();
  const { access_token } = (await login(event, ' Admin@Example.com ')).data.makeLogin;
  expect(await whoIs(event, access_token)).toBe('admin@example.com');
  const { exp } = JSON.parse(Buffer.from(access_token.split('.')[1], 'base64url').toString());
  expect(exp * 1000).toBeGreaterThan(event.clock());
  expect(
    (await event.hub.db.selectFrom('accounts').selectAll().execute())[0]!.passwordHash,
  ).toMatch(/^scrypt\$32768\$/);
});

test('a wrong password, an unknown email and another group are refused alike', async () => {
  const event = await startHub();
  const replies = [
    await login(event, 'admin@example.com', 'wrong'),
    await login(event, 'nobody@example.com'),
    await login(event, 'admin@example.com', PASSWORD, 2),
  ];
  expect(replies).toEqual(
    Array(3).fill({ status: 200, data: null, error: 'error.incorrect_password' }),
  );
  expect((await login(event, 'admin@example.com', 'x'.repeat(100_000))).error).toBe(
    'error.too_long',
  );
});

test('an expired, altered or signed-out token is a token error, sent with HTTP 200', async () => {
  const event = await startHub();
  const [first, second] = [await event.member('participant'), await event.member('participant')];
  const [header, , signature] = first.token.split('.');
  expect(
    await event.ask(
      '{ viewer { id } }',
      {},
      [header, second.token.split('.')[1], signature].join('.'),
    ),
  ).toMatchObject({ status: 200, error: 'error.token_error' });

  await event.ask('mutation { signOut }', {}, first.token);
  expect(await whoIs(event, first.token)).toBe('error.token_error');
  expect((await refresh(event, first.refreshToken)).error).toBe('error.token_error');

  expect(await whoIs(event, second.token)).toBe(second.email);
  event.advanceClock(16 * MINUTE);
  expect(await whoIs(event, second.token)).toBe('error.token_error');
});

test('two tabs that refresh at once both stay signed in', async () => {
  const event = await startHub();
  const { refreshToken, email } = await event.member('participant');
  const pairs = (
    await Promise.all([refresh(event, refreshToken), refresh(event, refreshToken)])
  ).map(({ data }) => data.refreshToken);
  event.advanceClock(10 * MINUTE);
  for (const pair of pairs) {
    expect(pair.refresh_token).not.toBe(refreshToken);
    expect(
      await whoIs(event, (await refresh(event, pair.refresh_token)).data.refreshToken.access_token),
    ).toBe(email);
  }
});

test('a refresh whose answers were lost can be tried again on any later day', async () => {
  const event = await startHub();
  const { refreshToken, email } = await event.member('participant');
  let pair;
  for (const wait of [0, 2 * MINUTE, DAY]) {
    event.advanceClock(wait);
    pair = (await refresh(event, refreshToken)).data.refreshToken;
  }
  // An earlier try may be served just after the one whose answer arrived.
  await refresh(event, refreshToken);
  event.advanceClock(10 * MINUTE);
  const next = (await refresh(event, pair.refresh_token)).data.refreshToken;
  expect(await whoIs(event, next.access_token)).toBe(email);
});

test('an answer that was taken for lost, and is then used, ends the whole sign-in', async () => {
  const event = await startHub();
  const { refreshToken } = await event.member('participant');
  const owners = (await refresh(event, refreshToken)).data.refreshToken;
  event.advanceClock(2 * MINUTE);
  const thiefs = (await refresh(event, refreshToken)).data.refreshToken;
  expect((await refresh(event, owners.refresh_token)).error).toBe('error.token_error');
  expect(await whoIs(event, thiefs.access_token)).toBe('error.token_error');
});

test('a refresh token that comes back after its successor was used ends the whole sign-in', async () => {
  const event = await startHub();
  const { refreshToken } = await event.member('participant');
  const successor = (await refresh(event, refreshToken)).data.refreshToken;
  const current = (await refresh(event, successor.refresh_token)).data.refreshToken;
  event.advanceClock(2 * MINUTE);
  expect((await refresh(event, refreshToken)).error).toBe('error.token_error');
  expect((await refresh(event, current.refresh_token)).error).toBe('error.token_error');
  expect(await whoIs(event, current.access_token)).toBe('error.token_error');
});

test('a refresh token that is never used expires', async () => {
  const event = await startHub();
  const { refreshToken } = await event.member('participant');
  event.advanceClock(31 * DAY);
  expect((await refresh(event, refreshToken)).error).toBe('error.token_error');
});

test('a burst of guesses stops at ten, and locks out neither the venue nor the owner elsewhere', async () => {
  const event = await startHub();
  const guesses = await Promise.all(
    Array.from({ length: 14 }, () => login(event, 'admin@example.com', 'guess')),
  );
  expect(guesses.filter(({ error }) => error === 'error.incorrect_password')).toHaveLength(10);
  expect((await login(event, 'admin@example.com')).error).toBe('error.too_many_attempts');

  expect((await login(event, (await event.member('participant')).email)).error).toBeUndefined();
  await expect(
    signIn(event.hub, {
      email: 'admin@example.com',
      password: PASSWORD,
      groupId: 1,
      address: 'elsewhere',
    }),
  ).resolves.toHaveProperty('accessToken');
  event.advanceClock(15 * MINUTE);
  expect((await login(event, 'admin@example.com')).error).toBeUndefined();
});

test('an address with hundreds of failures gets fewer tries an account, and still signs in', async () => {
  const event = await startHub();
  for (let failure = 0; failure < 200; failure += 1)
    await countAttempt(event.hub, 'failed sign-ins at 127.0.0.1', 15 * MINUTE);
  const guesses = await Promise.all(
    Array.from({ length: 5 }, () => login(event, 'nobody@example.com', 'guess')),
  );
  expect(guesses.filter(({ error }) => error === 'error.incorrect_password')).toHaveLength(3);
  expect((await login(event, 'admin@example.com')).error).toBeUndefined();
});

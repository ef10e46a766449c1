import type { Hub } from '#server/platform/hub.ts';
import { attemptsSoFar, countAttempt, forgetAttempts } from '#server/platform/rate-limit.ts';
import { signInInput } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import { verifyPassword } from './passwords.ts';
import { startSignIn, type TokenPair } from './tokens.ts';

/**
 * A whole venue shares one address, so an address is never locked out. Tries are counted for each
 * account at each address; an address with many failures merely gets fewer tries an account.
 */
const WINDOW = 15 * MINUTE;
const TRIES_AT_ONE_ADDRESS = 10;
const TRIES_AT_A_NOISY_ADDRESS = 3;
const FAILURES_THAT_MAKE_NOISE = 200;
const TRIES_FROM_ANYWHERE = 100;

export async function signIn(
  hub: Hub,
  request: { email: string; password: string; groupId: number; address: string },
): Promise<TokenPair> {
  const { password, ...typed } = parseOrRefuse(signInInput, request);
  const email = typed.email.toLowerCase();
  const { groupId, address } = request;
  const anywhere = `sign-in ${groupId} ${email}`;
  const here = `${anywhere} at ${address}`;
  const failures = `failed sign-ins at ${address}`;

  const noisy = (await attemptsSoFar(hub, failures)) >= FAILURES_THAT_MAKE_NOISE;
  await spendTry(hub, here, noisy ? TRIES_AT_A_NOISY_ADDRESS : TRIES_AT_ONE_ADDRESS);
  await spendTry(hub, anywhere, TRIES_FROM_ANYWHERE);

  const account = await hub.db
    .selectFrom('accounts')
    .select(['id', 'passwordHash'])
    .where('groupId', '=', groupId)
    .where('email', '=', email)
    .executeTakeFirst();
  const correct = await verifyPassword(password, account?.passwordHash);
  if (!account || !correct) {
    await countAttempt(hub, failures, WINDOW);
    throw new Refusal('error.incorrect_password');
  }
  await forgetAttempts(hub, [here, anywhere]);
  return startSignIn(hub, account.id);
}

/** Counted before the password is checked, so that a burst of guesses cannot outrun the count. */
async function spendTry(hub: Hub, subject: string, allowed: number): Promise<void> {
  const { count, resetsAt } = await countAttempt(hub, subject, WINDOW);
  if (count <= allowed) return;
  throw new Refusal('error.too_many_attempts', {
    minutes: Math.ceil((resetsAt - hub.clock()) / MINUTE),
  });
}

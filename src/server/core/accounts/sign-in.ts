import type { Hub } from '#server/platform/hub.ts';
import { attemptsSoFar, countAttempt, forgetAttempts, spendTry } from '#server/platform/tries.ts';
import { signInInput } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { findAccount, type FoundAccount } from './accounts.ts';
import { verifyPassword } from '#server/platform/passwords.ts';
import { startSignIn, type TokenPair } from './tokens.ts';

/**
 * A whole venue shares one address, so an address is never locked out. Tries are counted for each
 * account at each address; an address with many failures merely gets fewer tries an account.
 */
const TRIES_AT_ONE_ADDRESS = 10;
const TRIES_AT_A_NOISY_ADDRESS = 3;
const FAILURES_THAT_MAKE_NOISE = 200;
const TRIES_FROM_ANYWHERE = 100;

interface Caller {
  email: string;
  groupId: number;
  address: string;
}

function subjectsOf({ email, groupId, address }: Caller): [here: string, anywhere: string] {
  const anywhere = `sign-in ${groupId} ${email.toLowerCase()}`;
  return [`${anywhere} at ${address}`, anywhere];
}

export const forgiveTries = (hub: Hub, caller: Caller): Promise<void> =>
  forgetAttempts(hub, subjectsOf(caller));

export async function checkPassword(
  hub: Hub,
  request: Caller & { password: string },
): Promise<FoundAccount> {
  const { password, email } = parseOrRefuse(signInInput, request);
  const { groupId, address } = request;
  const caller = { email, groupId, address };
  const [here, anywhere] = subjectsOf(caller);
  const failures = `failed sign-ins at ${address}`;

  const noisy = (await attemptsSoFar(hub, failures)) >= FAILURES_THAT_MAKE_NOISE;
  await spendTry(hub, here, noisy ? TRIES_AT_A_NOISY_ADDRESS : TRIES_AT_ONE_ADDRESS);
  await spendTry(hub, anywhere, TRIES_FROM_ANYWHERE);

  const account = await findAccount(hub.db, groupId, email);
  const correct = await verifyPassword(password, account?.passwordHash);
  if (!account || !correct) {
    await countAttempt(hub, failures);
    throw new Refusal('error.incorrect_password');
  }
  await forgiveTries(hub, caller);
  return account;
}

export async function signIn(hub: Hub, request: Caller & { password: string }): Promise<TokenPair> {
  const { id, passwordHash } = await checkPassword(hub, request);
  return startSignIn(hub, id, passwordHash);
}

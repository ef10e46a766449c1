import type { Hub } from '#server/platform/hub.ts';
import { verifyPassword } from '#server/platform/passwords.ts';
import { spendTry } from '#server/platform/tries.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { foldedWords } from '#shared/fold.ts';
import { signInInput, text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';

const TRIES_ALLOWED = 10;
const confirmationSchema = signInInput.pick({ password: true }).extend({ name: text(LIMITS.name) });

/** What cannot be undone takes the name of what goes, and the caller's own password. */
export async function requireConfirmed(
  hub: Hub,
  { accountId }: AccountViewer,
  expected: string,
  input: unknown,
): Promise<void> {
  const { name, password } = parseOrRefuse(confirmationSchema, input);
  if (foldedWords(name).join() !== foldedWords(expected).join())
    throw new Refusal('error.not_the_edition_name', { name: expected });
  await spendTry(hub, `erasing by ${accountId}`, TRIES_ALLOWED);
  const account = hub.db.selectFrom('accounts').select('passwordHash').where('id', '=', accountId);
  if (!(await verifyPassword(password, (await account.executeTakeFirstOrThrow()).passwordHash)))
    throw new Refusal('error.not_your_password');
}

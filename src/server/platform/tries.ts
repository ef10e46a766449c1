import type { Hub } from './hub.ts';
import { countAttempt } from './rate-limit.ts';
import { Refusal } from '#shared/refusal.ts';
import { HOUR, MINUTE } from '#shared/time.ts';

export const TRY_WINDOW = 15 * MINUTE;
const MAILS_TO_ONE_ADDRESS = 5;
/** A whole venue may share one network address. */
const MAILS_FROM_ONE_PLACE = 1000;

/** Counted before the secret is checked, so that a burst of guesses cannot outrun the count. */
export async function spendTry(
  hub: Hub,
  subject: string,
  allowed: number,
  window: number = TRY_WINDOW,
): Promise<void> {
  const { count, resetsAt } = await countAttempt(hub, subject, window);
  if (count <= allowed) return;
  throw new Refusal('error.too_many_attempts', {
    minutes: Math.ceil((resetsAt - hub.clock()) / MINUTE),
  });
}

/** For mail that a stranger asks for. It counts the same whether or not anything is sent. */
export async function spendMail(hub: Hub, what: string, address: string): Promise<void> {
  await spendTry(hub, `mail asked at ${address}`, MAILS_FROM_ONE_PLACE, HOUR);
  await spendTry(hub, `mail ${what}`, MAILS_TO_ONE_ADDRESS, HOUR);
}

import { sha256Hex } from '#shared/codes.ts';
import { Refusal } from '#shared/refusal.ts';
import { HOUR, MINUTE } from '#shared/time.ts';
import type { Hub } from './hub.ts';
import { apart } from './write.ts';

// Counts live in the database, so that they hold across restarts and copies of the hub. Subjects
// are hashed: they hold addresses, and whatever was typed as an email.

const TRY_WINDOW = 15 * MINUTE;
const MAILS_TO_ONE_ADDRESS = 5;
/** A whole venue may share one network address. */
const MAILS_FROM_ONE_PLACE = 1000;

/** Counted before the secret is checked, so that a burst of guesses cannot outrun the count. */
export async function spendTry(
  hub: Hub,
  subject: string,
  allowed: number,
  window: number = TRY_WINDOW,
  refusal: 'error.too_many_attempts' | 'error.chat_too_fast' = 'error.too_many_attempts',
): Promise<void> {
  const { count, resetsAt } = await countAttempt(hub, subject, window);
  if (count <= allowed) return;
  throw new Refusal(refusal, {
    minutes: Math.ceil((resetsAt - hub.clock()) / MINUTE),
  });
}

/** For mail that a stranger asks for. It counts the same whether or not anything is sent. */
export async function spendMail(hub: Hub, what: string, address: string): Promise<void> {
  await spendTry(hub, `mail asked at ${address}`, MAILS_FROM_ONE_PLACE, HOUR);
  await spendTry(hub, `mail ${what}`, MAILS_TO_ONE_ADDRESS, HOUR);
}

/** Counts one more attempt, atomically, and says how many the current window now holds. */
export async function countAttempt(
  hub: Hub,
  subject: string,
  window: number = TRY_WINDOW,
): Promise<{ count: number; resetsAt: number }> {
  const { db, clock } = apart(hub);
  const now = clock();
  await db.deleteFrom('rateLimits').where('resetsAt', '<=', now).execute();
  return db
    .insertInto('rateLimits')
    .values({ subject: sha256Hex(subject), count: 1, resetsAt: now + window })
    .onConflict((conflict) =>
      conflict.column('subject').doUpdateSet((eb) => ({ count: eb('rateLimits.count', '+', 1) })),
    )
    .returning(['count', 'resetsAt'])
    .executeTakeFirstOrThrow();
}

export async function attemptsSoFar({ db, clock }: Hub, subject: string): Promise<number> {
  const row = await db
    .selectFrom('rateLimits')
    .select('count')
    .where('subject', '=', sha256Hex(subject))
    .where('resetsAt', '>', clock())
    .executeTakeFirst();
  return row?.count ?? 0;
}

export async function forgetAttempts(hub: Hub, subjects: string[]): Promise<void> {
  const { db } = apart(hub);
  await db.deleteFrom('rateLimits').where('subject', 'in', subjects.map(sha256Hex)).execute();
}

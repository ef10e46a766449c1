import { sha256Hex } from '#shared/codes.ts';
import type { Hub } from './hub.ts';
import { apart } from './write.ts';

// Counts live in the database, so that they hold across restarts and copies of the hub. Subjects
// are hashed: they hold addresses, and whatever was typed as an email.

/** Counts one more attempt, atomically, and says how many the current window now holds. */
export async function countAttempt(
  hub: Hub,
  subject: string,
  windowMs: number,
): Promise<{ count: number; resetsAt: number }> {
  const { db, clock } = apart(hub);
  const now = clock();
  await db.deleteFrom('rateLimits').where('resetsAt', '<=', now).execute();
  return db
    .insertInto('rateLimits')
    .values({ subject: sha256Hex(subject), count: 1, resetsAt: now + windowMs })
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

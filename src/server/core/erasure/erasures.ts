// What is erased from the database is then erased from every copy that Foyer keeps, by a job.
import { z } from 'zod';
import type { Db, Erasure } from '#server/platform/database/tables.ts';
import { callHooks } from '#server/platform/hooks.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { sha256Hex } from '#shared/codes.ts';
import { MINUTE } from '#shared/time.ts';

/** Every backup is written again each time, so deleted accounts are gathered for this long. */
const GATHERED_FOR = 10 * MINUTE;

type Target = Pick<Erasure, 'what' | 'target'>;

async function proofOf(db: Db, { what, target }: Target): Promise<string | null> {
  const query =
    what === 'account'
      ? db.selectFrom('accounts').select(['createdAt', 'groupId']).where('id', '=', target)
      : what === 'site'
        ? db
            .selectFrom('sites')
            .innerJoin('accountGroups', 'accountGroups.id', 'sites.groupId')
            .select('accountGroups.name')
            .where('sites.id', '=', target)
        : db.selectFrom('editions').select('badgeKey').where('id', '=', target);
  const row = await query.executeTakeFirst();
  return row ? sha256Hex(JSON.stringify(row)) : null;
}

export const holdsTarget = async (db: Db, erasure: Erasure): Promise<boolean> =>
  (await proofOf(db, erasure)) === erasure.proof;

export const recipientKey = (email: string): string => sha256Hex(email.toLowerCase());

/** Call it in the transaction that erases, while the target is still there. */
export async function recordErasure({ clock }: Hub, db: Db, target: Target): Promise<void> {
  const isAccount = target.what === 'account';
  const address = db.selectFrom('accounts').select('email').where('id', '=', target.target);
  const recipient = isAccount
    ? recipientKey((await address.executeTakeFirstOrThrow()).email)
    : null;
  const proof = (await proofOf(db, target)) ?? '';
  await db
    .insertInto('erasures')
    .values({ ...target, proof, recipient })
    .execute();
  const runAt = isAccount ? Math.ceil(clock() / GATHERED_FOR) * GATHERED_FOR : clock();
  await enqueue(db, erasureJob, {}, { runAt });
}

export const erasureJob: JobKind<Record<string, never>> = {
  name: 'erase-copies',
  schema: z.object({}),
  async run(hub) {
    const open = hub.db.selectFrom('erasures').selectAll().where('unreached', 'is', null);
    const erasures = await open.orderBy('id').execute();
    if (erasures.length === 0) return;
    const unreached: string[] = [];
    await callHooks(hub, 'eraseCopies', hub, erasures, unreached);
    await hub.db
      .updateTable('erasures')
      .set({ recipient: null, unreached: JSON.stringify(unreached) })
      .where(
        'id',
        'in',
        erasures.map(({ id }) => id),
      )
      .execute();
  },
};

/** Null while the copies are still being gone through. */
export async function unreachedCopies(db: Db, target: Target): Promise<string[] | null> {
  const latest = await db
    .selectFrom('erasures')
    .select('unreached')
    .where((eb) => eb.and(target))
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return JSON.parse(latest ? (latest.unreached ?? 'null') : '[]') as string[] | null;
}

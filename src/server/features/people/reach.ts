// Who may approach whom, for chat, meetings and contacts alike.
import type { Db } from '#server/platform/database/tables.ts';
import { Refusal } from '#shared/refusal.ts';

/** Those whom an account has blocked, and those who have blocked it. */
export async function blockedWith(db: Db, accountId: number): Promise<Set<number>> {
  const rows = await db
    .selectFrom('blocks')
    .select(['accountId', 'blockedId'])
    .where((eb) => eb.or([eb('accountId', '=', accountId), eb('blockedId', '=', accountId)]))
    .execute();
  return new Set(rows.map((row) => (row.accountId === accountId ? row.blockedId : row.accountId)));
}

/** For going on with something that two people have begun. A block is never told apart from absence. */
export async function requireUnblocked(db: Db, from: number, to: number): Promise<void> {
  if ((await blockedWith(db, from)).has(to)) throw new Refusal('error.person_unavailable');
}

/** For beginning a chat or a meeting: both are in the edition and have turned networking on. */
export async function requireReachable(
  db: Db,
  editionId: number,
  from: number,
  to: number,
): Promise<void> {
  const open = await db
    .selectFrom('participations')
    .innerJoin('roles', (join) =>
      join
        .onRef('roles.accountId', '=', 'participations.accountId')
        .onRef('roles.editionId', '=', 'participations.editionId'),
    )
    .select('roles.accountId')
    .where('participations.editionId', '=', editionId)
    .where('participations.accountId', 'in', [from, to])
    .where('networking', '=', 1)
    .execute();
  const isOpen = (id: number): boolean => open.some(({ accountId }) => accountId === id);
  if (!isOpen(from)) throw new Refusal('error.networking_off');
  if (from === to || !isOpen(to)) throw new Refusal('error.person_unavailable');
  await requireUnblocked(db, from, to);
}

// Who may approach whom, for chat, meetings and contacts alike.
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { Refusal } from '#shared/refusal.ts';
import { blockedWith } from './sight.ts';

/** For going on with something that two people have begun. A block is never told apart from absence. */
async function requireUnblocked(db: Db, from: number, to: number): Promise<void> {
  if ((await blockedWith(db, from)).has(to)) throw new Refusal('error.person_unavailable');
}

async function isBarred(db: Db, editionId: number, accountId: number): Promise<boolean> {
  const bars = db.selectFrom('networkingBars').select('at');
  return (await bars.where((eb) => eb.and({ editionId, accountId })).execute()).length > 0;
}

/** For the one who is acting: the refusal tells them of their bar. */
export async function requireNotBarred(
  db: Db,
  editionId: number,
  accountId: number,
): Promise<void> {
  if (await isBarred(db, editionId, accountId)) throw new Refusal('error.networking_barred');
}

/** No block and no bar, on either side. The other's bar is never told apart from absence. */
export async function requireUnhindered(
  db: Db,
  editionId: number,
  from: number,
  to: number,
): Promise<void> {
  await requireNotBarred(db, editionId, from);
  if (await isBarred(db, editionId, to)) throw new Refusal('error.person_unavailable');
  await requireUnblocked(db, from, to);
}

async function staffsAStand(db: Db, editionId: number, accountId: number): Promise<boolean> {
  const place = await db
    .selectFrom('standStaff')
    .innerJoin('stands', 'stands.id', 'standStaff.standId')
    .select('standId')
    .where((eb) => eb.and({ editionId, accountId }))
    .executeTakeFirst();
  return place !== undefined && (await contextOf(db, editionId)).edition.modules.includes('EXPO');
}

/**
 * For beginning a chat or a meeting: both are in the edition, with no bar and with networking on.
 * A stand's staff are there to be approached, so towards them neither side needs networking.
 */
export async function requireReachable(
  db: Db,
  editionId: number,
  from: number,
  to: number,
): Promise<void> {
  const members = await db
    .selectFrom('roles')
    .leftJoin('participations', (join) =>
      join
        .onRef('roles.accountId', '=', 'participations.accountId')
        .onRef('roles.editionId', '=', 'participations.editionId'),
    )
    .select(['roles.accountId', 'networking'])
    .where('roles.editionId', '=', editionId)
    .where('roles.accountId', 'in', [from, to])
    .execute();
  const toStaff = await staffsAStand(db, editionId, to);
  const isOpen = (id: number): boolean =>
    members.some(({ accountId, networking }) => accountId === id && (toStaff || networking === 1));
  if (!isOpen(from)) throw new Refusal('error.networking_off');
  await requireUnhindered(db, editionId, from, to);
  if (from === to || !isOpen(to)) throw new Refusal('error.person_unavailable');
}

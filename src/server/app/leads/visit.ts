import { contextOf } from '#server/core/sites/access.ts';
import type { EditionContext } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';

export interface AtStand {
  editionId: number;
  standId: number;
}

export interface Visit extends AtStand {
  accountId: number;
  expoId: number;
  standName: string;
  /** The visitor is on this stand's team. */
  isOwn: boolean;
  context: EditionContext;
}

/** A member of the edition at one of its stands. */
export async function requireVisit(
  db: Db,
  viewer: AccountViewer,
  { editionId, standId }: AtStand,
): Promise<Visit> {
  const { accountId } = viewer;
  const context = await contextOf(db, editionId);
  const stand = await db
    .selectFrom('stands')
    .leftJoin('standStaff', (join) =>
      join.onRef('standStaff.standId', '=', 'stands.id').on('standStaff.accountId', '=', accountId),
    )
    .select(['stands.name', 'stands.expoId', 'standStaff.isManager'])
    .where('stands.id', '=', standId)
    .where('stands.editionId', '=', editionId)
    .executeTakeFirst();
  if (!stand) throw new Refusal('error.stand_gone');
  const { name: standName, expoId, isManager } = stand;
  return { editionId, standId, accountId, expoId, standName, isOwn: isManager !== null, context };
}

/** In a transaction, it makes those who write for one stand take turns. */
export async function lockStand(db: Db, standId: number): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('stands')
    .set((eb) => ({ name: eb.ref('name') }))
    .where('id', '=', standId)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new Refusal('error.stand_gone');
}

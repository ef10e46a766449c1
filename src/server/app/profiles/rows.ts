// An account gets its rows when it first saves something. Until then it has the columns' defaults.
import type { Updateable } from 'kysely';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Member } from '#server/platform/viewer.ts';

/** In a transaction it also locks the row, which makes one person's saves take turns. */
export async function writeProfile(
  db: Db,
  accountId: number,
  values: Updateable<Tables['profiles']>,
): Promise<void> {
  const row = { ...values, accountId };
  await db
    .insertInto('profiles')
    .values(row)
    .onConflict((conflict) => conflict.column('accountId').doUpdateSet(row))
    .execute();
}

export async function writeParticipation(
  db: Db,
  member: Member,
  values: Updateable<Tables['participations']>,
): Promise<void> {
  const row = { ...values, ...member };
  await db
    .insertInto('participations')
    .values(row)
    .onConflict((conflict) => conflict.columns(['accountId', 'editionId']).doUpdateSet(row))
    .execute();
}

import type { Db } from '#server/platform/database/tables.ts';

/** Lays some settings over those of a site or an edition. */
export async function configure(db: Db, table: 'sites' | 'editions', id: number, more: object) {
  const row = await db
    .selectFrom(table)
    .select('settings')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const settings = JSON.stringify({ ...JSON.parse(row.settings), ...more });
  await db.updateTable(table).set({ settings }).where('id', '=', id).execute();
}

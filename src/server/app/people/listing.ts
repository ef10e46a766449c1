// Who is in the directory, and who may look at it.
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { requireNotBarred } from './reach.ts';
import { hasNotBlocked, inSight } from './sight.ts';

export interface Networker extends Member {
  modules: string[];
}

type Listing = SelectQueryBuilder<Tables, 'participations', { accountId: number }>;

/** Those in an edition with networking on and no bar, unless they have blocked the viewer. */
export const openTo = (db: Db, { accountId, editionId }: Member): Listing =>
  db
    .selectFrom('participations')
    .select('participations.accountId')
    .where('participations.editionId', '=', editionId)
    .where('networking', '=', 1).where(sql<boolean>`
      EXISTS (SELECT 1 FROM roles r
        WHERE r.account_id = participations.account_id AND r.edition_id = participations.edition_id)
      AND NOT EXISTS (SELECT 1 FROM networking_bars b
        WHERE b.account_id = participations.account_id AND b.edition_id = participations.edition_id)
      AND ${hasNotBlocked('participations.accountId', accountId)}`);

/** The people whom a viewer finds. */
export const listedFor = (db: Db, viewer: Member): Listing =>
  openTo(db, viewer)
    .where('participations.accountId', '!=', viewer.accountId)
    .where(inSight('participations.accountId', viewer.accountId));

/** Which of these accounts a listing has. */
export async function among(db: Db, listing: Listing, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  // Asked account by account: given the list itself, SQLite would walk the whole directory.
  const listed = listing.where('participations.accountId', '=', sql.ref<number>('accounts.id'));
  const rows = await db
    .selectFrom('accounts')
    .select('id')
    .where('id', 'in', ids)
    .where(sql<boolean>`${listed} IS NOT NULL`)
    .execute();
  return rows.map(({ id }) => id);
}

export const isNetworking = async (db: Db, member: Member): Promise<boolean> =>
  (await among(db, openTo(db, member), [member.accountId])).length > 0;

/** To see others, one must be seen. */
export async function requireNetworker(
  db: Db,
  viewer: AccountViewer,
  editionId: number,
): Promise<Networker> {
  const member = { accountId: viewer.accountId, editionId };
  const { modules } = (await contextOf(db, editionId)).edition;
  if (await isNetworking(db, member)) return { ...member, modules };
  await requireNotBarred(db, editionId, member.accountId);
  throw new Refusal('error.networking_off');
}

/** `matches` of shared/search.ts, for a `search` column. A folded word holds no wildcard. */
export const hasWord = (word: string): RawBuilder<boolean> =>
  word < '\u0e00'
    ? sql`(search LIKE ${`${word}%`} OR search LIKE ${`% ${word}%`})`
    : sql`search LIKE ${`%${word}%`}`;

// What a block hides. Every list, chat, notice and search that shows people to people asks here.
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { cardsOf, type PersonCard } from './cards.ts';

/** The account in this column has not blocked the viewer. */
export const hasNotBlocked = (column: string, viewerId: number): RawBuilder<boolean> =>
  sql`NOT EXISTS (SELECT 1 FROM blocks
    WHERE blocks.account_id = ${sql.ref(column)} AND blocks.blocked_id = ${viewerId})`;

/** There is no block either way between the viewer and the account in this column. */
export const inSight = (column: string, viewerId: number): RawBuilder<boolean> =>
  sql`(${hasNotBlocked(column, viewerId)} AND NOT EXISTS (SELECT 1 FROM blocks
    WHERE blocks.account_id = ${viewerId} AND blocks.blocked_id = ${sql.ref(column)}))`;

/** Those who are out of an account's sight: whom it has blocked, and who have blocked it. */
export async function blockedWith(db: Db, accountId: number): Promise<Set<number>> {
  const rows = await db
    .selectFrom('blocks')
    .select(['accountId', 'blockedId'])
    .where((eb) => eb.or([eb('accountId', '=', accountId), eb('blockedId', '=', accountId)]))
    .execute();
  return new Set(rows.map((row) => (row.accountId === accountId ? row.blockedId : row.accountId)));
}

/**
 * For what two people already share, such as an old chat. Whoever has blocked the viewer has no
 * card, just as if they had deleted their account. The blocker still sees whom it was with.
 */
export const cardsSeenBy = (
  hub: Hub,
  viewerId: number,
  ids: readonly number[],
): Promise<Map<number, PersonCard>> => cardsOf(hub, ids, hasNotBlocked('accounts.id', viewerId));

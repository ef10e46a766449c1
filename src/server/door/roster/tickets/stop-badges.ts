import type { Db } from '#server/platform/database/tables.ts';
import { workingBadgeCodes } from '#shared/badge/content.ts';
import { badgesOf } from './records.ts';

/** Revokes for good every badge of these tickets, printed or only drawn. The caller touches them. */
export async function stopBadges(
  db: Db,
  badgeKey: string,
  ticketIds: string[],
  now: number,
): Promise<void> {
  const badges = await badgesOf(db, ticketIds);
  const rows = ticketIds.flatMap((id) =>
    workingBadgeCodes(badgeKey, { id, badges: badges.get(id) ?? [] }).map((code) => ({
      code,
      ticketId: id,
    })),
  );
  if (rows.length > 0)
    await db
      .insertInto('badges')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  // A badge revoked only in a rehearsal would otherwise come back when that ends.
  await db
    .updateTable('badges')
    .set(({ fn, val }) => ({ revokedAt: fn.coalesce('revokedAt', val(now)), revokedIn: null }))
    .where('ticketId', 'in', ticketIds)
    .execute();
}

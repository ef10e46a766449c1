import { sql } from 'kysely';
import { contextOf } from '#server/core/sites/access.ts';
import type { Hub } from '#server/platform/hub.ts';
import { DAY, dayOf } from '#shared/time.ts';

const DAYS = 21;
const SHARES = { '/timetable': 9, '/speech/:speech_id': 6, '/my-agenda': 4, '/user/badge': 3 };

/** Three weeks of registrations and visits that grow towards today. */
export async function inventOverview({ db, clock }: Hub, editionId: number): Promise<void> {
  const { siteId, timezone } = await contextOf(db, editionId);
  const now = clock();
  const daysAgo = sql`(position % 7) * (position % 4) + position % 3`;
  await db
    .updateTable('tickets')
    .set({ createdAt: sql`${now} - CAST(${daysAgo} AS bigint) * ${sql.lit(DAY)}` })
    .where('editionId', '=', editionId)
    .execute();
  const views = Array.from({ length: DAYS }, (_, ago) =>
    Object.entries(SHARES).map(([route, share]) => ({
      siteId,
      day: dayOf(now - ago * DAY, timezone),
      route,
      views: Math.round((share * 90) / (ago + 1.5)) + ((ago * 7) % 5),
    })),
  );
  await db
    .insertInto('pageViews')
    .values(views.flat())
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

import { sql, type RawBuilder } from 'kysely';
import { standingScans } from '#server/door/roster/check-in/presence.ts';
import { rosterSlices, type Slice } from '#server/door/roster/tickets/slices.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { dayOf, MINUTE } from '#shared/time.ts';

/** Every time zone's midnight falls on a quarter of an hour, so SQL need know nothing of zones. */
const QUARTER = 15 * MINUTE;

export interface DayCount {
  day: string;
  count: number;
}

export interface Overview {
  registrations: DayCount[];
  arrivals: DayCount[];
  newUsers: DayCount[];
  networking: number;
}

interface Quarter {
  quarter: number | null;
  count: number;
}

const quarterOf = (instant: string): RawBuilder<number | null> =>
  sql`${sql.raw(instant)} / ${sql.lit(QUARTER)}`;

export async function overviewOf(hub: Hub, editionId: number): Promise<Overview> {
  const { db } = hub;
  const { timezone } = await contextOf(db, editionId);
  const [registered, arrived]: [Quarter[], Quarter[]] = [[], []];
  for await (const slice of rosterSlices(db, editionId)) {
    for (const { made, came, count } of await countSlice(db, editionId, slice)) {
      registered.push({ quarter: made, count });
      arrived.push({ quarter: came, count });
    }
  }
  const users = await db
    .selectFrom('participations')
    .select(({ fn }) => [
      quarterOf('onboarded_at').as('quarter'),
      fn.countAll<number>().as('count'),
      fn.sum<number>('networking').as('networking'),
    ])
    .where('editionId', '=', editionId)
    .groupBy(sql`1`)
    .execute();
  return {
    registrations: byDay(registered, timezone),
    arrivals: byDay(arrived, timezone),
    newUsers: byDay(users, timezone),
    networking: users.reduce((sum, { networking }) => sum + networking, 0),
  };
}

function countSlice(
  db: Db,
  editionId: number,
  { after, last }: Slice,
): Promise<{ made: number | null; came: number | null; count: number }[]> {
  const firstEntry = standingScans(db)
    .select(quarterOf('min(scans.at)').as('came'))
    .where('scans.ticketId', '=', sql.ref<string>('tickets.id'));
  const tickets = db
    .selectFrom('tickets')
    .select([quarterOf('coalesce(created_at, status_since)').as('made'), firstEntry.as('came')])
    .where('editionId', '=', editionId)
    .where('status', '!=', 'cancelled')
    .where('position', '>', after)
    .where('position', '<=', last);
  return db
    .selectFrom(tickets.as('slice'))
    .select(({ fn }) => ['made', 'came', fn.countAll<number>().as('count')])
    .groupBy(['made', 'came'])
    .execute();
}

/** Only the days that have any, oldest first. */
function byDay(quarters: Quarter[], timezone: string): DayCount[] {
  const days: DayCount[] = [];
  const groups = [...Map.groupBy(quarters, ({ quarter }) => quarter)];
  for (const [quarter, group] of groups.toSorted(([a], [b]) => (a ?? 0) - (b ?? 0))) {
    if (quarter === null) continue;
    const day = dayOf(quarter * QUARTER, timezone);
    const count = group.reduce((sum, row) => sum + row.count, 0);
    const latest = days.at(-1);
    if (latest?.day === day) latest.count += count;
    else days.push({ day, count });
  }
  return days;
}

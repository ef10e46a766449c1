// Counting a whole roster without making a scan wait for it.
import { sql } from 'kysely';
import type { EditionRules } from '#server/core/sites/editions.ts';
import { standingScans } from '#server/door/roster/check-in/presence.ts';
import { hubCache } from '#server/platform/caches.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { ARRIVAL_SLOT } from '#shared/dashboard.ts';
import { SECOND } from '#shared/time.ts';
import { isForDay, spanOf } from './days.ts';
import { rosterSlices, type Slice } from '#server/door/roster/tickets/slices.ts';

/** How long a count is used, however many scans follow, for each slice after its first. */
const REST_A_SLICE = SECOND / 4;
const COUNTS_KEPT = 20;

/** How many tickets are alike in all of this. Several groups may be alike too. */
export interface TicketGroup {
  ticketTypeId: number | null;
  /** Valid, and for this day. */
  isDue: boolean;
  /** On any day. */
  checkedIn: 0 | 1;
  /** That of the day's first entry, counted from 1970. */
  slot: number | null;
  tickets: number;
}

interface Count {
  feedVersion: number;
  restsUntil: number;
  groups: Promise<TicketGroup[]>;
}

const countsOf = hubCache(() => new Map<string, Count>());

/** Every open dashboard shares one count, which is made again only after the roster has changed. */
export async function tally(hub: Hub, rules: EditionRules, day: string): Promise<TicketGroup[]> {
  const { editionId, timezone, days, fields, ticketTypes } = rules;
  const { feedVersion } = await hub.db
    .selectFrom('editions')
    .select('feedVersion')
    .where('id', '=', editionId)
    .executeTakeFirstOrThrow();
  const counts = countsOf(hub);
  const key = JSON.stringify([editionId, day, timezone, days, fields, ticketTypes]);
  const known = counts.get(key);
  if (known && (known.feedVersion === feedVersion || hub.clock() < known.restsUntil))
    return known.groups;

  if (counts.size >= COUNTS_KEPT) counts.clear();
  const slices = countSlices(hub.db, rules, day);
  const count = { feedVersion, restsUntil: 0, groups: slices.then((all) => all.flat()) };
  counts.set(key, count);
  try {
    await count.groups;
  } catch (error) {
    counts.delete(key);
    throw error;
  }
  count.restsUntil = hub.clock() + ((await slices).length - 1) * REST_A_SLICE;
  return count.groups;
}

async function countSlices(db: Db, rules: EditionRules, day: string): Promise<TicketGroup[][]> {
  const slices: TicketGroup[][] = [];
  for await (const slice of rosterSlices(db, rules.editionId))
    slices.push(await countSlice(db, rules, day, slice));
  return slices;
}

async function countSlice(
  db: Db,
  rules: EditionRules,
  day: string,
  { after, last }: Slice,
): Promise<TicketGroup[]> {
  const { from, until } = spanOf(day, rules.timezone);
  const hasOwnDays = rules.fields?.some(({ type }) => type === 'days');
  const entries = standingScans(db).where('scans.ticketId', '=', sql.ref<string>('tickets.id'));
  const firstSlot = entries
    .select(sql<number | null>`min(scans.at) / ${sql.lit(ARRIVAL_SLOT)}`.as('slot'))
    .where('scans.at', '>=', from)
    .where('scans.at', '<', until);
  const tickets = db
    .selectFrom('tickets')
    .select(['ticketTypeId', 'status', firstSlot.as('slot')])
    .select(sql<string>`${hasOwnDays ? sql.ref('custom') : sql.lit('{}')}`.as('custom'))
    .select((eb) =>
      sql<0 | 1>`CAST(${eb.exists(entries.select('scans.ticketId'))} AS integer)`.as('checkedIn'),
    )
    .where('editionId', '=', rules.editionId)
    .where('position', '>', after)
    .where('position', '<=', last);
  const traits = ['ticketTypeId', 'status', 'checkedIn', 'slot', 'custom'] as const;
  const alike = await db
    .selectFrom(tickets.as('slice'))
    .select((eb) => [...traits, eb.fn.countAll<number>().as('tickets')])
    .groupBy(traits)
    .execute();
  return alike.map(({ status, custom, ...group }) => ({
    ...group,
    isDue: status === 'valid' && isForDay(rules, { ...group, custom }, day),
  }));
}

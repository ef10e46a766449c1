// Counting a whole roster without making a scan wait for it.
import { sql } from 'kysely';
import { standingScans } from '#server/door/roster/check-in/presence.ts';
import { hubCache } from '#server/platform/caches.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { ARRIVAL_SLOT } from '#shared/dashboard.ts';
import type { TicketStatus } from '#shared/roster.ts';
import { SECOND } from '#shared/time.ts';
import type { Span } from './days.ts';
import { rosterSlices, type Slice } from '#server/door/roster/tickets/slices.ts';

/** How long a count is used, however many scans follow, for each slice after its first. */
const REST_A_SLICE = SECOND / 4;
const COUNTS_KEPT = 20;

/** How many tickets are alike in all of this. Several groups may be alike too. */
export interface TicketGroup {
  ticketTypeId: number | null;
  status: TicketStatus;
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
export async function tally(hub: Hub, editionId: number, day: Span): Promise<TicketGroup[]> {
  const { feedVersion } = await hub.db
    .selectFrom('editions')
    .select('feedVersion')
    .where('id', '=', editionId)
    .executeTakeFirstOrThrow();
  const counts = countsOf(hub);
  const key = `${editionId} ${day.from}`;
  const known = counts.get(key);
  if (known && (known.feedVersion === feedVersion || hub.clock() < known.restsUntil))
    return known.groups;

  if (counts.size >= COUNTS_KEPT) counts.clear();
  const slices = countSlices(hub.db, editionId, day);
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

async function countSlices(db: Db, editionId: number, day: Span): Promise<TicketGroup[][]> {
  const slices: TicketGroup[][] = [];
  for await (const slice of rosterSlices(db, editionId))
    slices.push(await countSlice(db, editionId, day, slice));
  return slices;
}

function countSlice(
  db: Db,
  editionId: number,
  day: Span,
  { after, last }: Slice,
): Promise<TicketGroup[]> {
  const entries = standingScans(db).where('scans.ticketId', '=', sql.ref<string>('tickets.id'));
  const firstSlot = entries
    .select(sql<number | null>`min(scans.at) / ${sql.lit(ARRIVAL_SLOT)}`.as('slot'))
    .where('scans.at', '>=', day.from)
    .where('scans.at', '<', day.until);
  const tickets = db
    .selectFrom('tickets')
    .select(['ticketTypeId', 'status', firstSlot.as('slot')])
    .select((eb) =>
      sql<0 | 1>`CAST(${eb.exists(entries.select('scans.ticketId'))} AS integer)`.as('checkedIn'),
    )
    .where('editionId', '=', editionId)
    .where('position', '>', after)
    .where('position', '<=', last);
  const traits = ['ticketTypeId', 'status', 'checkedIn', 'slot'] as const;
  return db
    .selectFrom(tickets.as('slice'))
    .select((eb) => [...traits, eb.fn.countAll<number>().as('tickets')])
    .groupBy(traits)
    .execute();
}

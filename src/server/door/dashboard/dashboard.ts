import { occupancyOf } from '#server/door/roster/check-in/presence.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { ARRIVAL_SLOT, DAYS_OFFERED } from '#shared/dashboard.ts';
import { dayOf, toIso } from '#shared/time.ts';
import { daysWithScans } from './days.ts';
import { tally, type TicketGroup } from './tally.ts';

export interface Turnout {
  /** Null for tickets with no type, and for the whole edition. */
  ticketType: string | null;
  expected: number;
  checkedIn: number;
  noShows: number;
}

export interface ArrivalSlot {
  from: string;
  arrivals: number;
}

export interface Occupancy {
  checkpointId: number;
  name: string;
  inside: number;
  capacity: number | null;
}

export interface Dashboard {
  days: string[];
  day: string;
  arrivals: ArrivalSlot[];
  total: Turnout;
  /** Those who came on any day. */
  visitors: number;
  byType: Turnout[];
  rooms: Occupancy[];
}

/** Given no day, the figures are those of the latest day with scans. */
export async function dashboardOf(
  hub: Hub,
  editionId: number,
  askedDay?: string | null,
): Promise<Dashboard> {
  const now = hub.clock();
  const rules = await loadEditionRules(hub.db, editionId);
  const days = await daysWithScans(hub.db, rules, now);
  const day = askedDay ?? days.at(-1) ?? dayOf(now, rules.timezone);
  const groups = await tally(hub, rules, day);
  const groupsByType = Map.groupBy(groups, ({ ticketTypeId }) => ticketTypeId);
  const occupancy = await occupancyOf(hub.db, rules, now);
  return {
    days: [...new Set([...days, ...(rules.days ?? []).slice(0, DAYS_OFFERED)])].toSorted(),
    day,
    arrivals: arrivalsOf(groups),
    total: turnoutOf(null, groups),
    visitors: sum(groups.filter(({ checkedIn }) => checkedIn)),
    byType: [...rules.ticketTypes, { id: null, name: null }]
      .map(({ id, name }) => turnoutOf(name, groupsByType.get(id) ?? []))
      .filter(({ expected }) => expected > 0),
    rooms: rules.checkpoints
      .filter(({ kind, capacity }) => kind === 'room' || (kind !== 'pick-up' && capacity !== null))
      .map(({ id, name, capacity }) => ({
        checkpointId: id,
        name,
        capacity,
        inside: occupancy.get(id) ?? 0,
      })),
  };
}

const sum = (groups: TicketGroup[]): number =>
  groups.reduce((total, { tickets }) => total + tickets, 0);

function turnoutOf(ticketType: string | null, groups: TicketGroup[]): Turnout {
  const checkedIn = sum(groups.filter(({ slot }) => slot !== null));
  const noShows = sum(groups.filter(({ isDue, slot }) => isDue && slot === null));
  // Whoever came is counted as expected, even with a ticket that was cancelled afterwards.
  return { ticketType, expected: checkedIn + noShows, checkedIn, noShows };
}

/** From the first arrival to the last, with the quiet slots between. */
function arrivalsOf(groups: TicketGroup[]): ArrivalSlot[] {
  const bySlot = Map.groupBy(groups, ({ slot }) => slot);
  const busy = [...bySlot.keys()].filter((slot) => slot !== null);
  const last = Math.max(...busy);
  const slots: ArrivalSlot[] = [];
  for (let slot = Math.min(...busy); slot <= last; slot += 1)
    slots.push({ from: toIso(slot * ARRIVAL_SLOT), arrivals: sum(bySlot.get(slot) ?? []) });
  return slots;
}

import { occupancyOf } from '#server/door/roster/check-in/presence.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { ARRIVAL_SLOT } from '#shared/dashboard.ts';
import { dayOf, toIso } from '#shared/time.ts';
import { daysWithScans, spanOf } from './days.ts';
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
  byType: Turnout[];
  rooms: Occupancy[];
}

/** Given no day, the arrivals are those of the latest day with scans. */
export async function dashboardOf(
  hub: Hub,
  editionId: number,
  askedDay?: string | null,
): Promise<Dashboard> {
  const now = hub.clock();
  const rules = await loadEditionRules(hub.db, editionId);
  const days = await daysWithScans(hub.db, rules, now);
  const day = askedDay ?? days.at(-1) ?? dayOf(now, rules.timezone);
  const groups = await tally(hub, editionId, spanOf(day, rules.timezone));
  const groupsByType = Map.groupBy(groups, ({ ticketTypeId }) => ticketTypeId);
  const occupancy = await occupancyOf(hub.db, rules, now);
  return {
    days,
    day,
    arrivals: arrivalsOf(groups),
    total: turnoutOf(null, groups),
    byType: [...rules.ticketTypes, { id: null, name: null }]
      .map(({ id, name }) => turnoutOf(name, groupsByType.get(id) ?? []))
      .filter(({ expected, checkedIn }) => expected + checkedIn > 0),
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
  const valid = groups.filter(({ status }) => status === 'valid');
  return {
    ticketType,
    expected: sum(valid),
    checkedIn: sum(groups.filter(({ checkedIn }) => checkedIn)),
    noShows: sum(valid.filter(({ checkedIn }) => !checkedIn)),
  };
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

import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import { placeCursor, type Cursor } from '#server/door/roster/tickets/epochs.ts';
import { loadChangedTickets } from '#server/door/roster/tickets/roster.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { StationViewer } from '#server/platform/viewer.ts';
import { fieldKeysFor } from '#shared/carried-fields.ts';
import { conceal, sha256Hex } from '#shared/codes.ts';
import { pickValues } from '#shared/fields.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RosterTicket, StationSetup } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';

export interface RosterPage {
  /** Null when the station has it already. */
  setup: StationSetup | null;
  setupDigest: string;
  tickets: RosterTicket[];
  hasMore: boolean;
  /** The newest version there is. */
  head: number;
  epoch: string | null;
  diverged: boolean;
  receivedUpTo: number;
  now: string;
}

/** The tickets that changed after a version, oldest change first, and the station's set-up. */
export async function rosterPage(
  hub: Hub,
  station: StationViewer,
  cursor: Cursor,
  knownSetup?: string | null,
): Promise<RosterPage> {
  const { receivedUpTo } = await hub.db
    .selectFrom('stations')
    .select('receivedUpTo')
    .where('id', '=', station.stationId)
    .executeTakeFirstOrThrow();
  // By this it learns that a restore has lost some of its work, which it sends again for review.
  if (station.revoked) throw new Refusal('error.station_revoked', { receivedUpTo });
  const rules = await loadEditionRules(hub.db, station.editionId);
  const tickets = await loadChangedTickets(hub.db, rules, cursor.after);
  // After the tickets, so that none of them is from a later epoch than the one we name.
  const place = await placeCursor(hub.db, station.editionId, cursor);
  const { template, typeTemplates, templatesStamp, ...edition } = rules;
  const light = { ...edition, stationName: station.name, checkpointId: station.checkpointId };
  const setupDigest = sha256Hex(JSON.stringify([light, templatesStamp]));
  return {
    setup: setupDigest === knownSetup ? null : { ...light, template, typeTemplates },
    setupDigest,
    ...place,
    receivedUpTo,
    now: toIso(hub.clock()),
    tickets: tickets.map((ticket) => asSeenBy(station, rules, ticket)),
    hasMore: tickets.length === LIMITS.rosterPage,
  };
}

/** A kiosk stands unattended, so it is given nothing that admits anyone or reaches them. */
export function asSeenBy(
  station: StationViewer,
  rules: EditionRules,
  ticket: RosterTicket,
): RosterTicket {
  if (station.stationKind === 'desk') return ticket;
  const custom = pickValues(ticket.custom, fieldKeysFor(station.stationKind, rules));
  const less = { custom, payments: undefined, collectedBy: ticket.collectedBy && '…' };
  if (station.stationKind === 'door') return { ...ticket, ...less };
  const hide = (value: string): string => conceal(rules.badgeKey, value);
  return {
    ...ticket,
    ...less,
    code: hide(ticket.code),
    revokedCodes: ticket.revokedCodes.map(hide),
    email: ticket.email && hide(ticket.email.toLowerCase()),
    note: null,
    passages: ticket.passages.map(({ overrideReason: _reason, ...passage }) => passage),
  };
}

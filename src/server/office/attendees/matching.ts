import { loadEditionRules } from '#server/core/sites/editions.ts';
import { findByCodes } from '#server/door/roster/tickets/roster.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AttendeeFilter, AttendeeOrder } from '#shared/attendees.ts';
import { fold } from '#shared/fold.ts';
import { listIndexOf, type Entry } from './list-index.ts';
import { asksWhere, isSet, passingStoredFilters } from './stored-filters.ts';

const agrees = <Value>(wanted: Value | null | undefined, actual: Value): boolean =>
  (wanted ?? actual) === actual;

/** The table, its export and its bulk actions all ask here, so that they mean the same tickets. */
export async function matchingTickets(
  hub: Hub,
  editionId: number,
  filter: AttendeeFilter,
  order: AttendeeOrder = 'name',
): Promise<{ matches: Entry[]; all: number }> {
  const isFound = await searchFor(hub.db, editionId, filter.search?.trim() ?? '');
  const stored = await passingStoredFilters(hub.db, editionId, filter);
  const { sorted, identities } = await listIndexOf(hub, editionId);
  const matches = sorted[order].filter(
    (entry) =>
      agrees(filter.ticketTypeId, entry.ticketTypeId) &&
      agrees(filter.status, entry.status) &&
      (asksWhere(filter) || agrees(filter.arrived, entry.arrived)) &&
      (stored?.has(entry.position) ?? true) &&
      isFound(entry) &&
      (!isSet(filter.duplicate) || filter.duplicate === (identities.get(entry.identity) ?? 0) > 1),
  );
  return { matches, all: sorted[order].length };
}

/** Finds every word in the name, email or company, or the whole text as a ticket's or badge's code. */
async function searchFor(
  db: Db,
  editionId: number,
  typed: string,
): Promise<(entry: Entry) => boolean> {
  if (typed === '') return () => true;
  const rules = await loadEditionRules(db, editionId);
  const byCode = (await findByCodes(db, rules, [typed, typed.toUpperCase()]))?.ticket.id;
  // An address is looked for whole; a name's hyphens and commas are not in the index.
  const terms = fold(typed)
    .split(/\s+/)
    .flatMap((word) => (word.includes('@') ? word : word.split(/[-,.]/)))
    .filter(Boolean);
  return ({ id, text, joined }) =>
    id === byCode ||
    (terms.length > 0 && terms.every((term) => text.includes(term) || joined.includes(` ${term}`)));
}

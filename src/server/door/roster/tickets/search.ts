import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import { hubCache } from '#server/platform/caches.ts';
import type { Hub } from '#server/platform/hub.ts';
import { searchRequestSchema, type SearchRequest } from '#shared/desk.ts';
import { searchedFields, type FieldValues } from '#shared/fields.ts';
import { recordId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { RosterTicket } from '#shared/roster.ts';
import {
  createTicketSearch,
  onlyThese,
  type Matches,
  type TicketSearch,
} from '#shared/ticket-search.ts';
import { findByCodes, loadTicket, loadTickets } from './roster.ts';

interface Index {
  search: TicketSearch;
  version: number;
  /** When this changes, the index is made again. */
  basis: string;
}

/** The stations' own search, kept up from the same change feed, for editions that use it. */
const indexes = hubCache(() => new Map<number, Index>());

export async function searchTickets(
  hub: Hub,
  editionId: number,
  request: SearchRequest,
): Promise<Matches<RosterTicket>> {
  const { query: typed, after } = parseOrRefuse(searchRequestSchema, request);
  const rules = await loadEditionRules(hub.db, editionId);
  const byCode = await findByCodes(hub.db, rules, [typed, typed.toUpperCase()]);
  if (byCode && byCode.shown !== 'revoked-code') return onlyThese([byCode.ticket]);
  const { search } = await freshIndex(hub, rules);
  const found = search.find(typed, after);
  return { ...found, items: await loadTickets(hub.db, rules, found.items) };
}

export async function colleaguesOf(
  hub: Hub,
  editionId: number,
  ticketId: string,
): Promise<RosterTicket[]> {
  const rules = await loadEditionRules(hub.db, editionId);
  const { id } = await loadTicket(hub.db, rules, parseOrRefuse(recordId, ticketId));
  return loadTickets(hub.db, rules, (await freshIndex(hub, rules)).search.groupOf(id));
}

async function freshIndex(hub: Hub, { editionId, removals, fields }: EditionRules): Promise<Index> {
  const basis = JSON.stringify([removals, searchedFields({ fields })]);
  const editions = indexes(hub);
  if (editions.get(editionId)?.basis !== basis) editions.delete(editionId);
  const index = editions.get(editionId) ?? {
    search: createTicketSearch(() => ({ fields })),
    version: 0,
    basis,
  };
  editions.set(editionId, index);
  for (;;) {
    const changed = await hub.db
      .selectFrom('tickets')
      .select([
        'id',
        'firstName',
        'lastName',
        'email',
        'company',
        'ticketTypeId',
        'custom',
        'version',
      ])
      .where('editionId', '=', editionId)
      .where('version', '>', index.version)
      .orderBy('version')
      .limit(LIMITS.rosterPage)
      .execute();
    for (const ticket of changed) {
      // Another search may have got further while this one waited.
      if (ticket.version <= index.version) continue;
      index.search.put({ ...ticket, custom: JSON.parse(ticket.custom) as FieldValues });
      index.version = ticket.version;
    }
    if (changed.length < LIMITS.rosterPage) return index;
  }
}

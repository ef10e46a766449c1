import { formerIdCode } from '#shared/codes.ts';
import type { RosterTicket } from '#shared/roster.ts';
import { innerCodes } from '#shared/scanning/inner-codes.ts';
import type { Shown } from './decide.ts';

export interface Presented {
  ticket: RosterTicket;
  shown: Shown;
  /** The candidate that matched. */
  code: string | null;
}

/** The tickets to choose among, as the hub's database or a station's roster finds them. */
export interface TicketFinder {
  /** The id that a code names, if it is a genuine badge's. */
  wearerOf(code: string): string | null;
  /** How the roster writes a ticket code: a door's or a kiosk's holds hashes. */
  asStored(code: string): string;
  /** The ticket whose stored code this is, or was. */
  byCode(code: string): RosterTicket | undefined;
  byId(id: string): RosterTicket | undefined;
}

/** A shorter value inside a scan may be a ticket's code by chance, as a seat or an order number. */
const SHORTEST_SURE_CODE = 10;

/** Finds whose ticket or badge was scanned. Only a code that is known is ever accepted. */
export function identify(candidates: readonly string[], tickets: TicketFinder): Presented | null {
  for (const code of candidates) {
    const presented = presentedBy(code, tickets);
    if (presented) return presented;
  }
  const long = innerCodes(candidates).filter(({ length }) => length >= SHORTEST_SURE_CODE);
  return onlyFit(long, tickets);
}

/** For a scan that was not identified: the one ticket that it may be, for staff to confirm. */
export function suggest(candidates: readonly string[], tickets: TicketFinder): Presented | null {
  const fit = onlyFit(innerCodes(candidates), tickets);
  return fit?.shown === 'ticket-code' ? fit : null;
}

function onlyFit(codes: string[], tickets: TicketFinder): Presented | null {
  const [first = null, ...others] = codes.flatMap((code) => presentedBy(code, tickets) ?? []);
  return others.every(({ ticket }) => ticket.id === first?.ticket.id) ? first : null;
}

function presentedBy(code: string, tickets: TicketFinder): Presented | null {
  const stored = tickets.asStored(code);
  const owner = tickets.byCode(stored);
  if (owner) {
    return { ticket: owner, shown: owner.code === stored ? 'ticket-code' : 'revoked-code', code };
  }
  const ticketId = tickets.wearerOf(code);
  if (ticketId === null) return null;
  const ticket = tickets.byCode(formerIdCode(ticketId)) ?? tickets.byId(ticketId);
  if (!ticket) return null;
  const revoked = ticket.badges.some((badge) => badge.code === code && badge.revoked);
  return { ticket, shown: revoked ? 'revoked-code' : 'badge-code', code };
}

import { ticketIdOfBadge } from '#shared/codes.ts';
import type { RosterTicket } from '#shared/roster.ts';
import type { Shown } from './decide.ts';

export interface Presented {
  ticket: RosterTicket;
  shown: Shown;
  /** The candidate that matched. */
  code: string | null;
}

/** The tickets to choose among, as the hub's database or a station's roster finds them. */
export interface TicketFinder {
  /** The ticket whose code this is, or was. */
  byCode(code: string): RosterTicket | undefined;
  byId(id: string): RosterTicket | undefined;
}

/** Finds whose ticket or badge was scanned. Only a code that is known is ever accepted. */
export function identify(
  candidates: readonly string[],
  badgeKey: string,
  tickets: TicketFinder,
  /** How the roster writes a ticket code: a kiosk's holds hashes. */
  asStored: (code: string) => string = (code) => code,
): Presented | null {
  for (const code of candidates) {
    const stored = asStored(code);
    const owner = tickets.byCode(stored);
    if (owner) {
      return { ticket: owner, shown: owner.code === stored ? 'ticket-code' : 'revoked-code', code };
    }
    const ticketId = ticketIdOfBadge(badgeKey, code);
    const ticket = ticketId === null ? undefined : tickets.byId(ticketId);
    if (ticket) {
      const revoked = ticket.badges.some((badge) => badge.code === code && badge.revoked);
      return { ticket, shown: revoked ? 'revoked-code' : 'badge-code', code };
    }
  }
  return null;
}

// What an import knows of the edition before it starts.
import type { GuestRow, GuestValues } from '#server/formats/guest-list/guest-rows.ts';
import type { ImportedField } from '#shared/guest-list.ts';
import { fullName, type TicketStatus } from '#shared/roster.ts';

/** What a file last said of a ticket. It is stored, so fields may be added but never changed. */
export type LastImported = GuestValues & {
  code?: string;
  custom?: Record<string, string>;
  fingerprint?: string;
  window?: GuestRow['window'];
};

export interface KnownTicket extends Record<ImportedField, string | null> {
  id: string;
  code: string;
  status: TicketStatus;
  custom: string;
  sourceId: string | null;
  /** Null for a ticket that came from no file. */
  imported: LastImported | null;
  /** Its code has been mailed to its holder. */
  mailed?: boolean;
  arrived?: boolean;
  /** It was given to somebody else in Foyer. */
  passedOn?: boolean;
  /** The values that changes made in Foyer took the place of, oldest change first. */
  replaced?: GuestValues[];
}

export interface Known {
  tickets: KnownTicket[];
  /** Each revoked code, with the id of the ticket that it belonged to. */
  revoked: [code: string, ticketId: string][];
  /** Each name of a ticket type, present or former, with the name that it has now. */
  types: [name: string, current: string][];
  /** The keys of the fields that are about the ticket, and stay when its holder changes. */
  lasting?: string[];
}

export function labelOf({ firstName = null, lastName = null, email }: GuestValues): string {
  return fullName({ firstName, lastName }) || (email ?? '');
}

/** Enough of someone to tell them from a namesake. */
export function describePerson(person: GuestValues): string {
  const label = labelOf(person);
  const more = [person.email, person.company].filter((part) => part && part !== label);
  return more.length > 0 ? `${label} (${more.join(', ')})` : label;
}

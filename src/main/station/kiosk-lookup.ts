// Visitors who have no ticket to show.
import { proofOf, unseal } from '#shared/concealed.ts';
import { foldedWords } from '#shared/fold.ts';
import type { Lookup } from '#shared/kiosk.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RosterTicket } from '#shared/roster.ts';
import type { Attempts } from './kiosk-attempts.ts';
import type { Station } from './station.ts';

/** The whole surname, however its accents, capitals, spaces and apostrophes are typed. */
const plain = (surname: string | null): string => foldedWords(surname ?? '').join('');

/** A wrong email and a wrong surname get the same answer. */
export function findVisitor(
  { roster }: Station,
  attempts: Attempts,
  { email, lastName }: Lookup,
): RosterTicket {
  if (!roster.setup().kiosk.lookup) throw new Refusal('error.access_denied');
  attempts.requireLeft('lookup');
  const surname = plain(lastName);
  const matches = roster
    .byEmail(email)
    .filter((ticket) => surname !== '' && plain(ticket.lastName) === surname);
  const live = matches.filter(({ status }) => status !== 'cancelled');
  // A family may share both, and a kiosk never offers a choice of people.
  if (live.length > 1) throw new Refusal('error.several_tickets');
  const found = live[0] ?? matches[0];
  if (found) {
    const proof = proofOf(email.trim().toLowerCase());
    const badgeCodes = unseal(proof, found.id, found.sealed?.[1]);
    roster.usePass({ ticketId: found.id, proof, badgeCodes });
    return found;
  }
  attempts.spend('lookup');
  throw new Refusal('error.visitor_not_found');
}

/** The email is not looked for, or anyone could ask here who is on the list. */
export function requireNewcomer({ roster }: Station, attempts: Attempts): void {
  if (!roster.setup().kiosk.selfRegistration) throw new Refusal('error.access_denied');
  attempts.spend('registration');
}

import { fold } from '#shared/fold.ts';
import { liveBadge, type RosterTicket } from '#shared/roster.ts';

/** Orders by surname, then first name, without regard to case or accents. The nameless come last. */
export function surnameKey(person: Pick<RosterTicket, 'firstName' | 'lastName'>): string {
  const names = [person.lastName, person.firstName].flatMap((name) => (name ? [fold(name)] : []));
  return names.length > 0 ? names.join('\u0001') : '\uffff';
}

export const byKey = (a: { key: string }, b: { key: string }): number =>
  Number(a.key > b.key) - Number(a.key < b.key);

/** Whether printing ahead of the event should make a badge for this ticket. */
export const needsBadge = (ticket: RosterTicket): boolean =>
  ticket.status === 'valid' && liveBadge(ticket) === undefined;

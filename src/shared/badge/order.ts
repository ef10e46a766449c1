import { z } from 'zod';
import { fold } from '#shared/fold.ts';
import { recordId, text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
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

/** Narrows what is printed ahead. What is left out narrows nothing. */
export const printRangeSchema = z.object({
  ticketIds: z.array(recordId).max(LIMITS.printedSelection).nullish(),
  /** The first letters of the first surname and of the last, which is included. */
  from: text(LIMITS.name).nullish(),
  to: text(LIMITS.name).nullish(),
  /** Only the first so many, as a test. */
  limit: z.int().min(1).max(LIMITS.guestListRows).nullish(),
});
export type PrintRange = z.infer<typeof printRangeSchema>;

/** All of a range but its limit, which applies once the tickets are in order. */
export function inRange(
  range: PrintRange,
): (ticket: Parameters<typeof surnameKey>[0] & { id: string }) => boolean {
  const ids = range.ticketIds && new Set(range.ticketIds);
  const [from = '', to = ''] = [range.from, range.to].map((letters) => fold(letters ?? '').trim());
  return (ticket) => {
    const key = surnameKey(ticket);
    return (ids?.has(ticket.id) ?? true) && key >= from && key.slice(0, to.length) <= to;
  };
}

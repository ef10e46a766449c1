import type { GuestRow } from '#server/formats/guest-list/guest-rows.ts';
import type { KnownTicket } from './known.ts';
import { personOf, type Person } from './likeness.ts';

type Key = string | null | undefined;
type Test = (row: GuestRow, ticket: KnownTicket) => boolean;

/** Or a list in which everyone shares an address would take quadratic time. */
const MOST_TRIES = 100;

export interface Pairing {
  pairs: Map<GuestRow, KnownTicket>;
  /** The rows that were paired on the organiser's word. */
  vouchedFor: Set<GuestRow>;
  personIn(row: GuestRow): Person;
  /**
   * Pairs each row that is still alone with the first free ticket that shares a key and fits.
   * If `confirm` says no to that ticket, the row is left alone for good.
   */
  pair(
    keysOfRow: (row: GuestRow) => Key | Key[],
    keysOfTicket: (ticket: KnownTicket) => Key[],
    fits?: Test,
    confirm?: Test,
  ): void;
}

const holders = new WeakMap<KnownTicket, Person[]>();

/** Whose the ticket was when it was last imported, and whose it is after corrections made since. */
export function holdersOf(ticket: KnownTicket): Person[] {
  const both = holders.get(ticket) ?? [
    personOf({ ...ticket, ...ticket.imported }),
    personOf(ticket),
  ];
  holders.set(ticket, both);
  return both;
}

export function startPairing(rows: GuestRow[], tickets: KnownTicket[]): Pairing {
  const alone = new Set(rows);
  const free = new Set(tickets);
  const people = new Map<GuestRow, Person>();
  const pairs = new Map<GuestRow, KnownTicket>();
  const vouchedFor = new Set<GuestRow>();

  const pair: Pairing['pair'] = (keysOfRow, keysOfTicket, fits = () => true, confirm) => {
    if (alone.size === 0 || free.size === 0) return;
    const index = new Map<Key, KnownTicket[]>();
    for (const ticket of [...free].toReversed()) {
      for (const key of new Set(keysOfTicket(ticket)))
        if (key && !index.get(key)?.push(ticket)) index.set(key, [ticket]);
    }
    function firstFitting(row: GuestRow, key: Key): KnownTicket[] {
      const stack = index.get(key) ?? [];
      for (let top = stack.at(-1); top && !free.has(top); top = stack.at(-1)) stack.pop();
      const found = stack.slice(-MOST_TRIES).findLast((one) => free.has(one) && fits(row, one));
      return found ? [found] : [];
    }
    for (const row of alone) {
      const keys = [keysOfRow(row)].flat();
      const [ticket] = keys.values().flatMap((key) => firstFitting(row, key));
      if (!ticket) continue;
      alone.delete(row);
      if (confirm && !confirm(row, ticket)) continue;
      if (confirm) vouchedFor.add(row);
      pairs.set(row, ticket);
      free.delete(ticket);
    }
  };

  function personIn(row: GuestRow): Person {
    const person = people.get(row) ?? personOf(row.values);
    people.set(row, person);
    return person;
  }
  return { pairs, vouchedFor, personIn, pair };
}

// Which ticket each row of a list stands for. It reads and writes nothing.
import type { GuestRow } from '#server/formats/guest-list/guest-rows.ts';
import type { Ask } from '#server/formats/table/questions.ts';
import { isFed } from '#server/formats/guest-list/feed.ts';
import { describePerson, type Known, type KnownTicket } from './known.ts';
import { isSomeoneElse, mendedEmail, nameLikeness, otherEmail } from './likeness.ts';
import { sameCompany, sameEmail, type Person } from './likeness.ts';
import { holdersOf, startPairing, type Pairing } from './pairing.ts';

export interface Match {
  ticket: KnownTicket;
  /** The ticket goes to somebody else. */
  isTransfer: boolean;
  /** The row is as it was last time, so whatever differs comes from how it is now read. */
  isReread: boolean;
}

/** An id this long may be a ticketing service's own. A shorter one is a row number. */
const TRUSTED_ID_LENGTH = 6;

/** Whether `code` is what a spreadsheet leaves of `known`: no leading zeros, or 15 digits and zeros. */
export function isMangled(code: string, known: string): boolean {
  if (code === known || !/^\d+$/.test(known)) return false;
  const digits = known.replace(/^0+/, '');
  const rounded = code.length === digits.length && code.length > 15 && /^0+$/.test(code.slice(15));
  return code === digits || (rounded && code.slice(0, 14) === digits.slice(0, 14));
}

/** Whether the row's code is not the one that the ticket's holder was given. */
function hasOtherCode({ code }: GuestRow, ticket: KnownTicket): boolean {
  const given = ticket.imported?.code ?? (ticket.mailed ? ticket.code : null);
  return code !== null && given !== null && code !== given && !isMangled(code, given);
}

/**
 * By the code, then by the id, and by email and name only where neither decides. What cannot be
 * told is asked, and until it is answered the row is a ticket of its own. No ticket is taken twice.
 */
export function matchRows(rows: GuestRow[], known: Known, ask: Ask): Map<GuestRow, Match> {
  const pairing = startPairing(rows, known.tickets);
  const revoked = new Map(known.revoked);
  const byCode = ({ code }: GuestRow): string | null => code;
  // A platform's own ids are never renumbered, whatever becomes of a ticket's holder and code.
  pairing.pair(
    (row) => (isFed(row.fingerprint) ? row.sourceId : null),
    (ticket) => [ticket.sourceId],
  );
  pairing.pair(byCode, (ticket) => [ticket.code]);
  pairing.pair(byCode, (ticket) => [ticket.imported?.code]);
  pairing.pair(
    ({ code }) => code && revoked.get(code),
    (ticket) => [ticket.id],
  );
  pairing.pair(
    (row) => row.fingerprint,
    (ticket) => [ticket.imported?.fingerprint],
  );
  const isOtherTicket = matchByIds(pairing, rows, known.tickets);
  matchByPeople(pairing, isOtherTicket, ask);

  return new Map(
    Array.from(pairing.pairs, ([row, ticket]) => {
      const isReread = row.fingerprint === ticket.imported?.fingerprint;
      // Our own export may date from before the ticket was passed on.
      const isOldNews = isReread || (row.of.isOwnExport && ticket.passedOn === true);
      const isTransfer =
        !isOldNews &&
        !pairing.vouchedFor.has(row) &&
        holdersOf(ticket).every((holder) => isSomeoneElse(pairing.personIn(row), holder));
      return [row, { ticket, isTransfer, isReread }];
    }),
  );
}

type Test = (row: GuestRow, ticket: KnownTicket) => boolean;

/** Returns the test of whether a row and a ticket are two tickets, even if of one person. */
function matchByIds(pairing: Pairing, rows: GuestRow[], tickets: KnownTicket[]): Test {
  const agrees: Test = (row, ticket) =>
    holdersOf(ticket).some((holder) => !isSomeoneElse(pairing.personIn(row), holder));
  /** 7 or G-0007 may only count the rows, and then any list has it, and any edit may shift it. */
  const isCounted = (id: string): boolean =>
    id.length < TRUSTED_ID_LENGTH ||
    Number(/^\D*(\d+)$/.exec(id)?.[1]) <= rows.length + tickets.length;

  const { renumbered, agreeing, clashing } = weighIds(pairing, rows, tickets, agrees);
  const countsHold = agreeing > 0 && agreeing >= clashing;
  if (!renumbered) {
    pairing.pair(
      (row) => row.sourceId,
      (ticket) => [ticket.sourceId],
      (row, ticket) => {
        const id = row.sourceId ?? '';
        if (!isCounted(id)) return true;
        const mayChangeHands = id.length >= TRUSTED_ID_LENGTH && !hasOtherCode(row, ticket);
        return countsHold && (mayChangeHands || agrees(row, ticket));
      },
    );
  }
  return (row, ticket) => {
    if (hasOtherCode(row, ticket)) return true;
    const ids = [row.sourceId, ticket.sourceId];
    return !renumbered && ids[0] !== ids[1] && ids.every((id) => id !== null && !isCounted(id));
  };
}

/** Ids have been renumbered if a code, or a person, has left its id for another ticket's. */
function weighIds(
  pairing: Pairing,
  rows: GuestRow[],
  tickets: KnownTicket[],
  agrees: Test,
): { renumbered: boolean; agreeing: number; clashing: number } {
  const byId = Map.groupBy(tickets, (ticket) => ticket.sourceId);
  const inPlace = new Set<KnownTicket>();
  const strangers: Person[] = [];
  let renumbered = false;
  for (const row of rows.filter(({ sourceId }) => sourceId !== null)) {
    const sameId = byId.get(row.sourceId) ?? [];
    const paired = pairing.pairs.get(row);
    const own = paired ?? sameId.find((ticket) => agrees(row, ticket));
    if (own?.sourceId === row.sourceId) inPlace.add(own);
    else if (paired) renumbered ||= paired.sourceId !== null && sameId.length > 0;
    else if (sameId.length > 0) strangers.push(pairing.personIn(row));
  }
  if (strangers.length > 0 && !renumbered) {
    const keyOf = ({ name, email }: Person): string[] => [name, email].filter(Boolean);
    const displaced = tickets.filter((ticket) => ticket.sourceId !== null && !inPlace.has(ticket));
    const owners = Map.groupBy(
      displaced
        .flatMap(holdersOf)
        .flatMap((holder) => keyOf(holder).map((key) => ({ key, holder }))),
      ({ key }) => key,
    );
    renumbered = strangers.some((person) =>
      keyOf(person).some((key) =>
        owners
          .get(key)
          ?.slice(0, 50)
          .some(({ holder }) => nameLikeness(person, holder) === 'same'),
      ),
    );
  }
  return { renumbered, agreeing: inPlace.size, clashing: strangers.length };
}

interface Clue {
  keysOf(person: Person): string[];
  holds(a: Person, b: Person): boolean;
}

const isSimilar = (a: Person, b: Person): boolean => nameLikeness(a, b) === 'same';
const always = (): boolean => true;
const byEmail = ({ email }: Person): string[] => [email];
const byName = ({ name }: Person): string[] => [name];

/** Surest first. Namesakes and the tickets of one buyer pair off in order. */
const SAME_PERSON: Clue[] = [
  { keysOf: ({ email, name }) => [email && `${email} ${name}`], holds: always },
  { keysOf: byEmail, holds: isSimilar },
  { keysOf: byName, holds: (a, b) => mendedEmail(a, b) || sameCompany(a, b) === true },
  { keysOf: byName, holds: (a, b) => !otherEmail(a, b) && sameCompany(a, b) !== false },
];

const PERHAPS_SAME_PERSON: Clue[] = [
  { keysOf: byEmail, holds: (a, b) => nameLikeness(a, b) === 'close' },
  { keysOf: byName, holds: always },
  { keysOf: byEmail, holds: sameEmail },
  {
    keysOf: ({ words }) => words,
    holds: (a, b) => nameLikeness(a, b) !== 'different' && (!otherEmail(a, b) || mendedEmail(a, b)),
  },
];

/** Every ticket of an order may bear its buyer's details. */
const areSoldApart: Test = (row, ticket) =>
  isFed(row.fingerprint) && isFed(ticket.imported?.fingerprint);

function matchByPeople(pairing: Pairing, isOtherTicket: Test, ask: Ask): void {
  function pairBy({ keysOf, holds }: Clue, accepts: Test, confirm?: Test): void {
    pairing.pair(
      (row) => keysOf(pairing.personIn(row)),
      (ticket) => holdersOf(ticket).flatMap(keysOf),
      (row, ticket) =>
        accepts(row, ticket) &&
        !areSoldApart(row, ticket) &&
        holdersOf(ticket).some((holder) => holds(pairing.personIn(row), holder)),
      confirm,
    );
  }
  const isOneTicket: Test = (row, ticket) =>
    !isOtherTicket(row, ticket) && !areSoldApart(row, ticket);
  const whole = (person: Person, type: string | null | undefined): string =>
    `${person.email} ${person.name} ${person.company.join(' ')} ${type ?? ''}`.trim();
  pairing.pair(
    (row) => whole(pairing.personIn(row), row.values.ticketType),
    (ticket) => holdersOf(ticket).map((holder) => whole(holder, ticket.imported?.ticketType)),
    isOneTicket,
  );
  for (const clue of SAME_PERSON) pairBy(clue, isOneTicket);

  const isReplacement: Test = (row, ticket) =>
    ask({
      kind: 'new-code',
      row: row.row,
      sheet: row.sheet,
      value: describePerson(row.values),
      other: ticket.code,
      options: ['second', 'replaced'],
    }) === 'replaced';
  for (const clue of SAME_PERSON) pairBy(clue, always, isReplacement);

  const isSamePerson: Test = (row, ticket) =>
    ask({
      kind: 'same-person',
      row: row.row,
      sheet: row.sheet,
      value: describePerson(row.values),
      other: describePerson(ticket),
      options: ['different', 'same'],
    }) === 'same';
  for (const clue of PERHAPS_SAME_PERSON) pairBy(clue, always, isSamePerson);
}

import {
  identityOf,
  type GuestRow,
  type GuestValues,
} from '#server/formats/guest-list/guest-rows.ts';
import { inTurns } from '#server/platform/in-turns.ts';
import { fold } from '#shared/fold.ts';
import { fullName } from '#shared/roster.ts';
import type { Known, KnownTicket } from './known-tickets.ts';

/** An id this long is a ticketing service's own. A shorter one may be a row number, which any list has. */
const TRUSTED_ID_LENGTH = 6;

type Key = string | null | undefined;

interface Rule {
  ofRow(row: GuestRow): Key;
  ofTicket(ticket: KnownTicket): Key;
  agrees?(row: GuestRow, ticket: KnownTicket): boolean;
  /** The key must belong to one row and one ticket, among those still unmatched. */
  unique?: boolean;
}

/** Who the ticket was when it was last imported, before any correction at the desk. */
const original = (ticket: KnownTicket): GuestValues => ticket.imported ?? ticket;
const nameOf = ({ firstName = null, lastName = null }: GuestValues): string =>
  fold(fullName({ firstName, lastName }));
const emailOf = ({ email }: GuestValues): string => email?.toLowerCase() ?? '';
const trustedId = ({ sourceId }: { sourceId: string | null }): Key =>
  sourceId && sourceId.length >= TRUSTED_ID_LENGTH ? sourceId : null;
const same = (a: Key, b: Key): boolean => Boolean(a) && a === b;
const differ = (a: Key, b: Key): boolean => Boolean(a) && Boolean(b) && a !== b;

/** Whether `code` is what a spreadsheet leaves of `known`: no leading zeros, or 15 digits and zeros. */
export function isMangled(code: string, known: string): boolean {
  if (code === known || !/^\d+$/.test(known)) return false;
  const digits = known.replace(/^0+/, '');
  const rounded = code.length === digits.length && code.length > 15 && /^0+$/.test(code.slice(15));
  return code === digits || (rounded && code.slice(0, 14) === digits.slice(0, 14));
}

/** One person may hold two tickets, which their ids or their codes tell apart. */
function mayBeOneTicket(row: GuestRow, ticket: KnownTicket): boolean {
  const importedCode = ticket.imported?.code;
  const otherCode =
    row.code && importedCode && row.code !== importedCode && !isMangled(row.code, importedCode);
  return !otherCode && !differ(trustedId(row), trustedId(ticket));
}

const BY_SOURCE_ID: Rule = {
  ofRow: (row) => row.sourceId,
  ofTicket: (ticket) => ticket.sourceId,
  agrees: (row, ticket) =>
    Boolean(trustedId(row)) ||
    same(row.code, ticket.imported?.code) ||
    same(nameOf(row.values), nameOf(original(ticket))) ||
    same(emailOf(row.values), emailOf(original(ticket))),
};

const BY_CODE: Rule[] = [
  { ofRow: (row) => row.code, ofTicket: (ticket) => ticket.code },
  { ofRow: (row) => row.code, ofTicket: (ticket) => ticket.imported?.code },
];

/** Namesakes pair off in order. A file that has caught up with a desk's correction matches too. */
const BY_IDENTITY: Rule[] = [
  {
    ofRow: (row) => identityOf(row.values),
    ofTicket: (ticket) => identityOf(original(ticket)),
    agrees: mayBeOneTicket,
  },
  { ofRow: (row) => identityOf(row.values), ofTicket: identityOf, agrees: mayBeOneTicket },
];

/** A name or an email that was mended in the file. Only safe in a new version of the same list. */
const BY_HALF_AN_IDENTITY: Rule[] = [
  {
    ofRow: (row) => nameOf(row.values),
    ofTicket: (ticket) => nameOf(original(ticket)),
    agrees: mayBeOneTicket,
    unique: true,
  },
  {
    ofRow: (row) => emailOf(row.values),
    ofTicket: (ticket) => emailOf(original(ticket)),
    agrees(row, ticket) {
      const was = original(ticket);
      const partStands =
        same(row.values.firstName, was.firstName) || same(row.values.lastName, was.lastName);
      return (partStands || nameOf(was) === '') && mayBeOneTicket(row, ticket);
    },
    unique: true,
  },
];

/** Finds the ticket that each row stands for, by the surest evidence first. No ticket is taken twice. */
export async function matchRows(
  rows: GuestRow[],
  known: Known,
): Promise<Map<GuestRow, KnownTicket>> {
  const matches = new Map<GuestRow, KnownTicket>();
  const free = new Set(known.tickets);

  async function apply(rule: Rule): Promise<void> {
    if (free.size === 0 || matches.size === rows.length) return;
    const tickets = await groupBy([...free], (ticket) => rule.ofTicket(ticket));
    const waiting = await groupBy(
      rows.filter((row) => !matches.has(row)),
      (row) => rule.ofRow(row),
    );
    await inTurns([...waiting], ([key, group]) => {
      const candidates = new Set(tickets.get(key));
      if (rule.unique && (group.length > 1 || candidates.size > 1)) return;
      for (const row of group) {
        // Bounded, or a list of nameless tickets with all-new codes would take quadratic time.
        const ticket = candidates
          .values()
          .take(100)
          .find((candidate) => rule.agrees?.(row, candidate) ?? true);
        if (!ticket) continue;
        matches.set(row, ticket);
        candidates.delete(ticket);
        free.delete(ticket);
      }
    });
  }

  const byRevokedCode: Rule = {
    ofRow: (row) => row.code && known.revoked.get(row.code),
    ofTicket: ({ id }) => id,
  };
  for (const rule of [BY_SOURCE_ID, ...BY_CODE, byRevokedCode, ...BY_IDENTITY]) await apply(rule);
  const isSameList = matches.size * 2 >= Math.min(rows.length, known.tickets.length);
  if (isSameList) for (const rule of BY_HALF_AN_IDENTITY) await apply(rule);
  return matches;
}

async function groupBy<T>(items: T[], keyOf: (item: T) => Key): Promise<Map<string, T[]>> {
  const groups = new Map<string, T[]>();
  await inTurns(items, (item) => {
    const key = keyOf(item);
    if (!key) return;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return groups;
}

// What a list would do to an edition's tickets. It reads and writes nothing.
import type { GuestRow } from '#server/formats/guest-list/guest-rows.ts';
import type { GuestList } from '#server/formats/guest-list/read-guest-list.ts';
import type { Ask } from '#server/formats/table/questions.ts';
import { newTicketCode, newTicketId } from '#shared/codes.ts';
import { aboutFile, type ImportedField, type ImportWarning } from '#shared/guest-list.ts';
import type { Place } from '#shared/imports.ts';
import { guessableAmong } from './guessable.ts';
import { labelOf, type Known, type KnownTicket } from './known.ts';
import { isMangled, matchRows, type Match } from './match-rows.ts';
import { NOBODY, updated } from './update.ts';
import { settleTypes, withoutCutOff, withoutRepeats, type Warn } from './settle-rows.ts';

export type ChangedField = ImportedField | 'code' | 'custom';

export interface PlannedTicket extends Place {
  row: number;
  before: KnownTicket | null;
  after: KnownTicket;
  /** Empty for a new ticket, and when only the record of what was imported moves. */
  changed: ChangedField[];
  /** Its badges stop, and it leaves its account. */
  isTransfer: boolean;
  /** The code that it had stops for good. One that came from a wrong column is only dropped. */
  revokesCode: boolean;
  hasCodeOfOurs: boolean;
}

export interface ImportPlan {
  /** The tickets to write, in the file's order. */
  writes: PlannedTicket[];
  rowCount: number;
  /** Imported before and not in this file. They are left as they are. */
  missing: KnownTicket[];
  warnings: ImportWarning[];
}

const MOST_CANDIDATES = 3;

export function planImport(list: GuestList, known: Known, ask: Ask): ImportPlan {
  const warnings = [...list.warnings];
  const warn: Warn = ({ row, sheet }, kind, value, { other = null, otherRow = null } = {}) =>
    void warnings.push({ kind, row, sheet, value, other, otherRow });
  const whole = withoutCutOff(list, known, ask);
  const spellType = settleTypes(whole, known, ask);
  const rows = withoutRepeats(whole, known, ask, warn);
  const matches = matchRows(rows, known, ask);
  const inUse = new Set(known.tickets.map(({ code }) => code));
  const revoked = new Map(known.revoked);

  /** The row's code, if it is news and the ticket can take it. */
  function newCodeOf(row: GuestRow, ticket: KnownTicket | undefined): string | null {
    const { code } = row;
    if (code === null || code === ticket?.code) return null;
    const kind =
      (ticket && isMangled(code, ticket.code) && 'mangled-code') ||
      (revoked.has(code) && 'revoked-code') ||
      (inUse.has(code) && 'taken-code');
    if (kind) warn(row, kind, code);
    return kind ? null : code;
  }

  function planUpdate(row: GuestRow, match: Match): PlannedTicket[] {
    const { ticket: before, isTransfer, isReread } = match;
    const listed = newCodeOf(row, before);
    // Or the code in the last holder's hands would admit the new one.
    const hasCodeOfOurs =
      isTransfer &&
      listed === null &&
      row.code !== before.code &&
      !isMangled(row.code ?? '', before.code);
    const code = hasCodeOfOurs ? newTicketCode() : listed;
    const { after, changed, isNews } = updated(row, match, {
      listed,
      code,
      lasting: known.lasting,
      spellType,
      ask,
      warn,
    });
    const [name, other] = [labelOf(after), labelOf(before)];
    if (isTransfer)
      warn(row, before.arrived ? 'transfer-after-entry' : 'transfer', name, { other });
    else if (code !== null && (before.imported?.code || before.mailed) && !isReread)
      warn(row, 'replaced-code', name, { other: before.code });
    if (!isNews) return [];
    const revokesCode = code !== null && !isReread;
    const place = { row: row.row, sheet: row.sheet };
    return [{ ...place, before, after, changed, isTransfer, revokesCode, hasCodeOfOurs }];
  }

  const writes = rows.flatMap((row) => {
    const match = matches.get(row);
    return match ? planUpdate(row, match) : planAddition(row, newCodeOf(row, undefined));
  });

  const matched = new Set(Array.from(matches.values(), ({ ticket }) => ticket));
  const madeUp = writes.filter(({ hasCodeOfOurs }) => hasCodeOfOurs).length;
  const weak = guessableAmong(
    writes.flatMap(({ before, after, hasCodeOfOurs }) =>
      before || hasCodeOfOurs ? [] : after.code,
    ),
  );
  const candidates = list.codeCandidates.slice(0, MOST_CANDIDATES);
  // A file that only updates tickets, by their codes, has no need of names.
  const addsNobody = writes.every(({ before }) => before !== null);
  const sheets = [...new Set([null, ...list.rows.map(({ sheet }) => sheet)])];
  return {
    writes,
    rowCount: rows.length,
    missing: known.tickets.filter((ticket) => ticket.imported !== null && !matched.has(ticket)),
    warnings: [
      ...(madeUp > 0 ? [aboutFile('made-up-codes', String(madeUp))] : []),
      ...(madeUp > 0 ? candidates.map((heading) => aboutFile('possible-code', heading)) : []),
      ...warnings
        .filter(({ kind }) => !(addsNobody && kind === 'no-name-column'))
        .toSorted(
          (a, b) =>
            sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || (a.row ?? 0) - (b.row ?? 0),
        ),
      ...(weak ? [aboutFile('guessable-codes', weak)] : []),
    ],
  };
}

function planAddition(row: GuestRow, code: string | null): PlannedTicket {
  const { values, custom, fingerprint } = row;
  const after: KnownTicket = {
    ...NOBODY,
    ticketType: null,
    // A status that was not understood admits nobody, and turns nobody away for good.
    status: row.statusUnclear ? 'pending' : 'valid',
    ...values,
    id: newTicketId(),
    code: code ?? newTicketCode(),
    custom: JSON.stringify(custom),
    sourceId: row.sourceId,
    imported: {
      ...values,
      ...(row.code !== null && { code: row.code }),
      custom,
      fingerprint,
      ...(row.window && { window: row.window }),
    },
  };
  return {
    row: row.row,
    sheet: row.sheet,
    before: null,
    after,
    changed: [],
    isTransfer: false,
    revokesCode: false,
    hasCodeOfOurs: code === null,
  };
}

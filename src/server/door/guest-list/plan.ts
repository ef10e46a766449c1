import { cleanText } from '#server/formats/guest-list/cells.ts';
import type { GuestRow } from '#server/formats/guest-list/guest-rows.ts';
import type { GuestList } from '#server/formats/guest-list/read-guest-list.ts';
import { inTurns } from '#server/platform/in-turns.ts';
import { newTicketCode, newTicketId } from '#shared/codes.ts';
import { IMPORTED_FIELDS, type ImportedField, type ImportWarning } from '#shared/guest-list.ts';
import type { Known, KnownTicket, LastImported } from './known-tickets.ts';
import { isMangled, matchRows } from './match-rows.ts';

export type ChangedField = ImportedField | 'code' | 'custom';

export interface PlannedTicket {
  row: number;
  before: KnownTicket | null;
  after: KnownTicket;
  /** Empty for a new ticket, and when only the record of what was imported moves. */
  changed: ChangedField[];
}

export interface ImportPlan {
  /** The tickets to write, in the file's order. */
  writes: PlannedTicket[];
  rowCount: number;
  /** Imported before and not in this file. They are left as they are. */
  missing: KnownTicket[];
  warnings: ImportWarning[];
}

const BLANK = {
  firstName: null,
  lastName: null,
  email: null,
  company: null,
  role: null,
  ticketType: null,
  note: null,
  sharesDetails: null,
};

/** Works out what a file would change. Only what the file itself changed since last time is applied. */
export async function planImport(list: GuestList, known: Known): Promise<ImportPlan> {
  const matches = await matchRows(list.rows, known);
  const inUse = new Set(known.tickets.map(({ code }) => code));
  const customHeadings = new Set(
    list.columns.filter(({ use }) => use === 'custom').map(({ heading }) => heading),
  );
  const warnings = [...list.warnings];
  const writes: PlannedTicket[] = [];

  /** The row's code, if it is news and the ticket can take it. */
  function newCodeOf({ code, row }: GuestRow, ticket: KnownTicket | undefined): string | null {
    if (code === null || code === ticket?.code || code === ticket?.imported?.code) return null;
    const kind =
      (ticket && isMangled(code, ticket.code) && 'mangled-code') ||
      (known.revoked.has(code) && 'revoked-code') ||
      (inUse.has(code) && 'taken-code');
    if (kind) warnings.push({ kind, row, value: code, otherRow: null });
    return kind ? null : code;
  }

  await inTurns(list.rows, (row) => {
    const before = matches.get(row);
    const code = newCodeOf(row, before);
    const write = before ? planUpdate(row, before, code, customHeadings) : planAddition(row, code);
    if (write) writes.push(write);
  });

  // A file that only updates tickets, by their codes, has no need of names.
  const addsNobody = writes.every(({ before }) => before !== null);
  const matched = new Set(matches.values());
  return {
    writes,
    rowCount: list.rows.length,
    missing: known.tickets.filter((ticket) => ticket.imported !== null && !matched.has(ticket)),
    warnings: warnings
      .filter(({ kind }) => !(addsNobody && kind === 'no-name-column'))
      .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)),
  };
}

function planAddition(row: GuestRow, code: string | null): PlannedTicket {
  // A status that was not understood admits nobody, and turns nobody away for good.
  const status = row.statusUnclear ? 'pending' : 'valid';
  const after: KnownTicket = {
    ...BLANK,
    status,
    ...row.values,
    id: newTicketId(),
    code: code ?? newTicketCode(),
    custom: JSON.stringify(row.custom),
    sourceId: row.sourceId,
    imported: { ...row.values, ...(row.code !== null && { code: row.code }) },
  };
  return { row: row.row, before: null, after, changed: [] };
}

function planUpdate(
  row: GuestRow,
  before: KnownTicket,
  code: string | null,
  customHeadings: Set<string>,
): PlannedTicket | null {
  const last = before.imported ?? {};
  const changedInFile = IMPORTED_FIELDS.filter(
    (field) => row.values[field] !== undefined && row.values[field] !== (last[field] ?? null),
  );
  // Reading puts a cell on one line, which is no change to a note that was exported with several.
  const changed: ChangedField[] = changedInFile.filter(
    (field) =>
      row.values[field] !== before[field] && row.values[field] !== cleanText(before[field] ?? ''),
  );
  const custom = mergeCustom(before.custom, row.custom, customHeadings);
  if (code !== null) changed.push('code');
  if (custom !== before.custom) changed.push('custom');
  const sourceId = row.sourceId ?? before.sourceId;
  if (changed.length === 0 && changedInFile.length === 0 && sourceId === before.sourceId)
    return null;

  const imported: LastImported = { ...last, ...row.values, ...(code !== null && { code }) };
  const updates = Object.fromEntries(changedInFile.map((field) => [field, row.values[field]]));
  const after = { ...before, ...updates, code: code ?? before.code, custom, sourceId, imported };
  return { row: row.row, before, after, changed };
}

/** The file's columns replace their own fields and leave those of other files. Same text if no change. */
function mergeCustom(
  stored: string,
  incoming: Record<string, string>,
  headings: Set<string>,
): string {
  if (JSON.stringify(incoming) === stored) return stored;
  const kept = Object.entries(JSON.parse(stored) as Record<string, string>).filter(
    ([name]) => !headings.has(name) || Object.hasOwn(incoming, name),
  );
  return JSON.stringify({ ...Object.fromEntries(kept), ...incoming });
}

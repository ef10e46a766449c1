import { hash } from 'node:crypto';
import iconv from 'iconv-lite';
import { cleanText } from '#server/formats/table/clean-text.ts';
import { isFilled, type Row } from '#server/formats/table/sheet.ts';
import type { Table } from '#server/formats/table/tables.ts';
import type { ColumnUse } from '#shared/column-uses.ts';
import type { ImportedField } from '#shared/guest-list.ts';
import type { ImportWarning, ImportWarningKind } from '#shared/guest-list.ts';
import { looksLikeEmail } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import type { TicketStatus } from '#shared/roster.ts';
import { answerIn, isAside, looksFormatted, readCode } from './cells.ts';
import { completeName, readPasted } from './names.ts';
import type { RowStatus } from './row-status.ts';
import { saysYes } from './status-words.ts';

/** A field is missing when the file has no column for it, and null when its cell is empty. */
export type GuestValues = Partial<Record<Exclude<ImportedField, 'status'>, string | null>> & {
  status?: TicketStatus;
};

/** What is true of all the rows of a sheet. */
export interface GuestSheet {
  headings: Set<string>;
  /** The fields that had a column until this import's corrections took it away. */
  dropped: ImportedField[];
  isOwnExport: boolean;
}

export interface GuestRow {
  row: number;
  /** Null unless the file has several. */
  sheet: string | null;
  of: GuestSheet;
  /** Of the row as it is in the file, so the same however its columns and bytes are read. */
  fingerprint: string;
  sourceId: string | null;
  /** Null when the file gives none that can be used. */
  code: string | null;
  values: GuestValues;
  /** The file has a status for it that could not be understood. */
  statusUnclear: boolean;
  custom: Record<string, string>;
  /** From and until when it admits. Only a platform says. */
  window?: [from: number | null, until: number | null];
}

export interface RowSource {
  table: Table<ColumnUse>;
  sheet: string | null;
  of: GuestSheet;
  encoding: string | null;
  /** What the sheet's name says of all its rows. */
  common: GuestValues;
  statusOf(cells: string[]): RowStatus | undefined;
  warnings: ImportWarning[];
}

function fingerprintOf(cells: string[], encoding: string | null): string {
  const line = cells.filter(Boolean).join('\0');
  const bytes = encoding && /\P{ASCII}/u.test(line) ? iconv.encode(line, encoding) : line;
  return hash('sha1', bytes, 'base64').slice(0, 12);
}

/** Returns the reader of one row, which gives a ticket, several for a quantity, or none. */
export function createRowReader(source: RowSource): (row: Row) => GuestRow[] {
  const { table, sheet, of, warnings } = source;
  const { headings, uses } = table;
  const columnOf = new Map(uses.map((use, index) => [use, index]));
  const customColumns = uses.flatMap((use, index) => (use === 'custom' ? [index] : []));
  const has = (...wanted: ColumnUse[]): boolean => wanted.some((use) => columnOf.has(use));
  const hasWholeName = has('fullName', 'fullNameSurnameFirst');

  return (line) => {
    const { number: row, cells } = line;
    function warn(kind: ImportWarningKind, value: string): [] {
      const shown = cleanText(value).slice(0, LIMITS.name);
      warnings.push({ kind, row, sheet, value: shown, other: null, otherRow: null });
      return [];
    }
    function within(max: number, text: string): string {
      if (text.length > max) warn('shortened', text.slice(0, 40));
      return text.length > max ? text.slice(0, max).toWellFormed() : text;
    }
    const raw = (use: ColumnUse): string => cells[columnOf.get(use) ?? -1] ?? '';
    const text = (use: ColumnUse, max: number = LIMITS.name): string | null =>
      answerIn(within(max, cleanText(raw(use))));
    const filled = cells.filter(isFilled);
    if (cells.slice(headings.length).some(isFilled))
      return warn('too-many-cells', filled.join(', '));

    const values: GuestValues = { ...source.common };
    if (has('email', 'fallbackEmail'))
      values.email = text('email', LIMITS.email) ?? text('fallbackEmail', LIMITS.email);
    if (hasWholeName || has('firstName', 'lastName')) {
      const whole = text('fullName') ?? text('fullNameSurnameFirst');
      const pasted = whole && headings.length === 1 ? readPasted(whole) : null;
      const name = completeName(
        { firstName: text('firstName'), lastName: text('lastName') },
        pasted ? pasted.name : whole,
        has('fullNameSurnameFirst') ? 'surname-first' : 'given-first',
      );
      if (hasWholeName || has('firstName')) values.firstName = name.firstName;
      if (hasWholeName || has('lastName')) values.lastName = name.lastName;
      if (pasted?.email) values.email = pasted.email.slice(0, LIMITS.email);
    }
    for (const field of ['company', 'role', 'ticketType'] as const)
      if (has(field)) values[field] = text(field);
    if (has('note')) values.note = text('note', LIMITS.note);
    if (has('sharesDetails'))
      values.sharesDetails = saysYes(raw('sharesDetails').trim()) ? 'yes' : null;

    const isSomething =
      values.firstName ??
      values.lastName ??
      values.email ??
      answerIn(raw('code').trim()) ??
      text('ticketType') ??
      values.company;
    if (!isSomething || isAside(line)) return warn('not-a-ticket', filled.join(', '));

    if (values.email && !looksLikeEmail(values.email)) warn('invalid-email', values.email);
    const codeCell = readCode(raw('code'));
    if ('problem' in codeCell) warn(codeCell.problem, raw('code'));
    const code = 'code' in codeCell ? codeCell.code : null;
    if (code !== null && looksFormatted(code)) warn('formatted-code', code);
    const status = source.statusOf(cells);
    if (status && status !== 'unclear' && !source.common.status) values.status = status;
    const custom = customColumns.flatMap((index) => {
      const value = answerIn(within(LIMITS.guestListCell, cleanText(cells[index] ?? '')));
      return value === null ? [] : [[headings[index] ?? '', value] as const];
    });
    const guest = {
      row,
      sheet,
      of,
      fingerprint: fingerprintOf(cells, source.encoding),
      sourceId: text('sourceId'),
      code,
      values,
      statusUnclear: status === 'unclear',
      custom: Object.fromEntries(custom),
    };

    const quantity = text('quantity')?.replace(/[.,]0{1,2}$/, '') ?? '1';
    if (quantity === '1') return [guest];
    const isUsable = code === null && /^\d+$/.test(quantity) && Number(quantity) <= LIMITS.quantity;
    warn(isUsable ? 'quantity' : 'unusable-quantity', quantity);
    return Array.from({ length: isUsable ? Number(quantity) : 1 }, (_, copy) => ({
      ...guest,
      values: { ...values },
      sourceId: guest.sourceId && copy > 0 ? `${guest.sourceId}#${copy + 1}` : guest.sourceId,
    }));
  };
}

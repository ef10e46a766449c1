import { fold } from '#shared/fold.ts';
import type {
  ColumnUse,
  ImportedField,
  ImportWarning,
  ImportWarningKind,
} from '#shared/guest-list.ts';
import { looksLikeEmail } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { fullName, type TicketStatus } from '#shared/roster.ts';
import { answerIn, cleanText, completeName, looksFormatted, readCode } from './cells.ts';
import { createStatusReader } from './row-status.ts';
import { saysYes } from './status-words.ts';

/** A field is missing when the file has no column for it, and null when its cell is empty. */
export type GuestValues = Partial<Record<Exclude<ImportedField, 'status'>, string | null>> & {
  status?: TicketStatus;
};

export interface GuestRow {
  row: number;
  sourceId: string | null;
  /** Null when the file gives none that can be used. */
  code: string | null;
  values: GuestValues;
  /** The file has a status for it that could not be understood. */
  statusUnclear: boolean;
  custom: Record<string, string>;
}

export interface GuestTable {
  headings: string[];
  uses: ColumnUse[];
  body: { row: number; cells: string[] }[];
  /** In a text file, a row wider than the header has slipped out of its columns. */
  mayHaveSlipped: boolean;
}

const FOOTER = /^(```|~~~|(grand |sub)?totale?\b|summe\b|gesamt)/i;

/** Who a row says that it is, for rows that have no code and no id to go by. */
export const identityOf = ({ email, firstName = null, lastName = null }: GuestValues): string =>
  `${email?.toLowerCase() ?? ''} ${fold(fullName({ firstName, lastName }))}`;

export function readGuestRows(table: GuestTable): { rows: GuestRow[]; warnings: ImportWarning[] } {
  const { headings, uses, body } = table;
  const warnings: ImportWarning[] = [];
  const readStatus = createStatusReader(
    uses,
    body.map(({ cells }) => cells),
  );
  const columnOf = new Map(uses.map((use, index) => [use, index]));
  const customColumns = uses.flatMap((use, index) => (use === 'custom' ? [index] : []));
  const firstWithCode = new Map<string, number>();
  const firstWithIdentity = new Map<string, number>();

  function readRow(row: number, cells: string[]): GuestRow | null {
    function warn(kind: ImportWarningKind, value: string, otherRow: number | null = null): null {
      warnings.push({ kind, row, value: cleanText(value).slice(0, LIMITS.name), otherRow });
      return null;
    }
    function within(max: number, text: string): string {
      if (text.length > max) warn('shortened', text.slice(0, 40));
      return text.length > max ? text.slice(0, max).toWellFormed() : text;
    }
    const raw = (use: ColumnUse): string => cells[columnOf.get(use) ?? -1] ?? '';
    const text = (use: ColumnUse, max: number = LIMITS.name): string | null =>
      answerIn(within(max, cleanText(raw(use))));
    const has = (...wanted: ColumnUse[]): boolean => wanted.some((use) => columnOf.has(use));

    const summary = (): string => cells.filter(Boolean).join(', ');
    if (table.mayHaveSlipped && cells.slice(headings.length).some((cell) => cell.trim())) {
      return warn('too-many-cells', summary());
    }

    const values: GuestValues = {};
    if (has('firstName', 'lastName', 'fullName', 'fullNameSurnameFirst')) {
      const name = completeName(
        { firstName: text('firstName'), lastName: text('lastName') },
        text('fullName') ?? text('fullNameSurnameFirst'),
        has('fullNameSurnameFirst') ? 'surname-first' : 'given-first',
      );
      const whole = has('fullName', 'fullNameSurnameFirst');
      if (whole || has('firstName')) values.firstName = name.firstName;
      if (whole || has('lastName')) values.lastName = name.lastName;
    }
    if (has('email', 'fallbackEmail')) {
      values.email = text('email', LIMITS.email) ?? text('fallbackEmail', LIMITS.email);
    }
    for (const field of ['company', 'role', 'ticketType'] as const)
      if (has(field)) values[field] = text(field);
    if (has('note')) values.note = text('note', LIMITS.note);
    if (has('sharesDetails'))
      values.sharesDetails = saysYes(raw('sharesDetails').trim()) ? 'yes' : null;

    const codeCell = readCode(raw('code'));
    let code = 'code' in codeCell ? codeCell.code : null;
    const sourceId = text('sourceId');
    const named = Boolean(values.firstName ?? values.lastName ?? values.email);
    const filled = cells.filter((cell) => cell.trim());
    const isFooter = filled.length <= 2 && !values.email && FOOTER.test(filled[0]?.trim() ?? '');
    const isRemark = filled.every((cell) => /^\s*[([].*[)\]]\s*$/.test(cell));
    if (
      isFooter ||
      isRemark ||
      !(named || answerIn(raw('code').trim()) || values.ticketType || values.company)
    ) {
      return warn('not-a-ticket', summary());
    }

    if (values.email && !looksLikeEmail(values.email)) warn('invalid-email', values.email);
    if ('problem' in codeCell) warn(codeCell.problem, raw('code'));
    if (code !== null) {
      if (looksFormatted(code)) warn('formatted-code', code);
      const earlier = firstWithCode.get(code);
      if (earlier === undefined) firstWithCode.set(code, row);
      else code = warn('repeated-code', code, earlier);
    } else if (named && sourceId === null) {
      const identity = identityOf(values);
      const earlier = firstWithIdentity.get(identity);
      if (earlier === undefined) firstWithIdentity.set(identity, row);
      else
        warn(
          'possible-duplicate',
          fullName({ firstName: null, lastName: null, ...values }) || (values.email ?? ''),
          earlier,
        );
    }

    const status = readStatus?.(cells);
    if (status && 'problem' in status) warn(status.problem, status.value);
    else if (status) values.status = status.status;

    const custom = customColumns.flatMap((index) => {
      const value = answerIn(within(LIMITS.guestListCell, cleanText(cells[index] ?? '')));
      return value === null ? [] : [[headings[index] ?? '', value] as const];
    });
    const statusUnclear = status !== undefined && 'problem' in status;
    return { row, sourceId, code, values, statusUnclear, custom: Object.fromEntries(custom) };
  }

  return { rows: body.flatMap(({ row, cells }) => readRow(row, cells) ?? []), warnings };
}

import type { TFunction } from 'i18next';
import { COLUMN_USES, describeUse, type ColumnUse } from './column-uses.ts';
import { describePlace, type Place } from './imports.ts';
import { TICKET_STATUSES } from './roster.ts';

/** A row is a ticket only if the file says whose it is, or what admits. */
export const IDENTIFYING_USES: readonly ColumnUse[] = [
  'firstName',
  'lastName',
  'fullName',
  'fullNameSurnameFirst',
  'email',
  'code',
];

export const IMPORT_WARNING_KINDS = [
  'made-up-codes',
  'possible-code',
  'guessable-codes',
  'open-questions',
  'transfer',
  'transfer-after-entry',
  'replaced-code',
  'kept-correction',
  'repeated-row',
  'quantity',
  'unusable-quantity',
  'no-header',
  'ruined-code',
  'repeated-code',
  'unusable-code',
  'formatted-code',
  'mangled-code',
  'taken-code',
  'revoked-code',
  'invalid-email',
  'possible-duplicate',
  'shortened',
  'too-many-cells',
  'not-a-ticket',
  'no-name-column',
  'not-a-status-column',
  'other-sheet',
] as const;
export type ImportWarningKind = (typeof IMPORT_WARNING_KINDS)[number];

/** Its row is null when it is about the whole file. */
export interface ImportWarning extends Place {
  kind: ImportWarningKind;
  value: string;
  /** The other person or code that it is about. */
  other: string | null;
  /** The earlier row, for a repeat. */
  otherRow: number | null;
}

export const aboutFile = (kind: ImportWarningKind, value: string): ImportWarning => ({
  kind,
  value,
  other: null,
  row: null,
  sheet: null,
  otherRow: null,
});

/** These are said before anything else: a code that Foyer makes up is on nobody's ticket. */
export const isAboutOurCodes = ({ kind }: ImportWarning): boolean =>
  kind === 'made-up-codes' || kind === 'possible-code';

/** The ticket fields that a file can set, besides the code and the custom fields. */
export const IMPORTED_FIELDS = [
  'firstName',
  'lastName',
  'email',
  'company',
  'role',
  'ticketType',
  'status',
  'note',
  'sharesDetails',
] as const;
export type ImportedField = (typeof IMPORTED_FIELDS)[number];

export interface FieldChange {
  /** A ticket field, or `custom.HEADING`. */
  field: string;
  from: string | null;
  to: string | null;
}

export function describeWarning(t: TFunction, warning: ImportWarning): string {
  const { kind, value, other, otherRow } = warning;
  const isCount = kind === 'made-up-codes' || kind === 'open-questions';
  const text = isCount
    ? t(`guestList.${kind}`, { count: Number(value) })
    : t(`guestList.warning.${kind}`, { value, other, otherRow });
  return describePlace(t, warning, text);
}

export function describeChange(t: TFunction, { field, from, to }: FieldChange): string {
  const use = COLUMN_USES.find((known) => known === field);
  function shown(value: string | null): string {
    if (field === 'sharesDetails') return t(value ? 'guestList.agreed' : 'guestList.notAgreed');
    const status = TICKET_STATUSES.find((known) => field === 'status' && known === value);
    return status ? t(`guestList.status.${status}`) : (value ?? t('guestList.empty'));
  }
  return `${use ? describeUse(t, 'guests', use) : field.replace(/^custom\./, '')}: ${shown(from)} → ${shown(to)}`;
}

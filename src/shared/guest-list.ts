import type { TFunction } from 'i18next';
import { TICKET_STATUSES } from './roster.ts';

/** What a column of a guest list is used for. */
export const COLUMN_USES = [
  'firstName',
  'lastName',
  'fullName',
  'fullNameSurnameFirst',
  'email',
  'fallbackEmail',
  'company',
  'role',
  'ticketType',
  'code',
  'status',
  'paid',
  'blocked',
  'note',
  'sharesDetails',
  'sourceId',
  'custom',
  'ignore',
] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

/** Every other use belongs to one column at most. */
export const isRepeatableUse = (use: ColumnUse): boolean => use === 'custom' || use === 'ignore';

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
  'ruined-code',
  'repeated-code',
  'unusable-code',
  'formatted-code',
  'mangled-code',
  'taken-code',
  'revoked-code',
  'unknown-status',
  'empty-status',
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

export interface ImportWarning {
  kind: ImportWarningKind;
  /** As a spreadsheet numbers it; null when the warning is about the whole file. */
  row: number | null;
  value: string;
  /** The earlier row, for a repeat. */
  otherRow: number | null;
}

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

export function describeWarning(
  t: TFunction,
  { kind, row, value, otherRow }: ImportWarning,
): string {
  const text = t(`guestList.warning.${kind}`, { value, otherRow });
  return row === null ? text : `${t('guestList.row', { row })}: ${text}`;
}

export function describeChange(t: TFunction, { field, from, to }: FieldChange): string {
  const use = COLUMN_USES.find((known) => known === field);
  function shown(value: string | null): string {
    if (field === 'sharesDetails') return t(value ? 'guestList.agreed' : 'guestList.notAgreed');
    const status = TICKET_STATUSES.find((known) => field === 'status' && known === value);
    return status ? t(`guestList.status.${status}`) : (value ?? t('guestList.empty'));
  }
  return `${use ? t(`guestList.use.${use}`) : field.replace(/^custom\./, '')}: ${shown(from)} → ${shown(to)}`;
}

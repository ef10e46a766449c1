import type { TFunction } from 'i18next';
import { STAND_COLUMNS } from './expo-import.ts';
import { TALK_COLUMNS } from './programme-import.ts';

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
  'quantity',
  'custom',
  'ignore',
] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

export const USES_OF = {
  guests: COLUMN_USES,
  programme: [...TALK_COLUMNS, 'ignore'],
  stands: [...STAND_COLUMNS, 'ignore'],
} as const;

export const FILE_COLUMN_USES = [...new Set(Object.values(USES_OF).flat())];
export type FileColumnUse = (typeof FILE_COLUMN_USES)[number];

/** Such a column fills none of Foyer's own fields. */
export const isSpare = (use: FileColumnUse): boolean => use === 'custom' || use === 'ignore';

const NAMED_IN = { programme: 'programmeImport.column', stands: 'expo.column' };

export function describeUse(t: TFunction, kind: keyof typeof USES_OF, use: FileColumnUse): string {
  const texts = kind === 'guests' || use === 'ignore' ? 'guestList.use' : NAMED_IN[kind];
  return t(`${texts}.${use}`, use);
}

import { firstSchema } from './migrations/001-first-schema.ts';

/** The column types that the two engines spell differently. */
export interface ColumnTypes {
  serialKey: string;
  bytes: string;
}

export type Migration = (types: ColumnTypes) => string;

/** Append only. A released migration is never edited. */
export const MIGRATIONS: readonly Migration[] = [firstSchema];

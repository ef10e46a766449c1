// The words in which a feature says what anonymising an edition does to its tables.
import { sql, type RawBuilder, type Updateable } from 'kysely';
import type { Tables } from './database/tables.ts';

/** Which of a table's rows are the edition's. */
export type Rows = (table: string, editionId: number) => RawBuilder<boolean>;

export type Rule<Values = Record<string, unknown>> =
  | { delete: Rows }
  | { scrub: Rows; to: Values }
  /** Says why it may stay. */
  | { harmless: string };

export const OWN: Rows = (table, editionId) => sql`${sql.ref(`${table}.editionId`)} = ${editionId}`;

/** Rows whose `column` holds the id of one of the edition's rows in `parent`. */
export const via =
  (column: string, parent: keyof Tables, ofParent: Rows = OWN): Rows =>
  (table, editionId) => sql`EXISTS (
    SELECT 1 FROM ${sql.table(parent)}
    WHERE ${sql.ref(`${parent}.id`)} = ${sql.ref(`${table}.${column}`)} AND ${ofParent(parent, editionId)})`;

export const only =
  (condition: RawBuilder<unknown>): Rows =>
  (table, editionId) =>
    sql`${OWN(table, editionId)} AND ${condition}`;

export const ABOUT_NOBODY = { harmless: 'It describes the event, not a person.' };
export const ONLY_TICKET_IDS = { harmless: 'It counts tickets that no longer name anyone.' };
export const THE_ACCOUNTS = {
  harmless: 'It belongs to no edition, and is erased with its account.',
};

export type Rules = { [Name in keyof Tables]?: Rule<Updateable<Tables[Name]>> };

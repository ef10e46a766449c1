import type { Db, Tables } from './database/tables.ts';
import type { Feature } from './feature.ts';

export interface PersonalData {
  /** Anything that JSON can hold. */
  read(db: Db, accountId: number): Promise<unknown>;
  /** Runs in the one transaction that deletes the account. */
  erase(db: Db, accountId: number): Promise<unknown>;
}

type AccountTable = {
  [Name in keyof Tables]: Tables[Name] extends { accountId: number } ? Name : never;
}[keyof Tables];

/** A table whose rows each belong to one account, and hold no secret. */
export const rowsIn = (table: AccountTable): PersonalData => ({
  read: (db, id) => db.selectFrom(table).selectAll().where('accountId', '=', id).execute(),
  erase: (db, id) => db.deleteFrom(table).where('accountId', '=', id).execute(),
});

/** Everything that the hub keeps about an account, by its name in the export. */
export const personalDataIn = (features: readonly Feature[]): [string, PersonalData][] =>
  features.flatMap(({ personalData = {} }) => Object.entries(personalData));

/** Call it in a transaction. */
export async function eraseAccount(
  features: readonly Feature[],
  db: Db,
  id: number,
): Promise<void> {
  for (const [, kept] of personalDataIn(features).toReversed()) await kept.erase(db, id);
}

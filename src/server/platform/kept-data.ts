import type { Db, Tables } from './database/tables.ts';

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

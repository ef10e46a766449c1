import type { Db } from '#server/platform/database/tables.ts';
import type { Role } from '#shared/roles.ts';

export interface Account {
  id: number;
  email: string;
  firstName: string | null;
  lastName: string | null;
}

export interface NewAccount {
  groupId: number;
  email: string;
  passwordHash: string;
  firstName?: string;
  lastName?: string;
  locale?: string;
  isOwner?: boolean;
  createdAt: number;
}

export async function createAccount(
  db: Db,
  { email, isOwner = false, ...account }: NewAccount,
  access: { editionId: number; role: Role },
): Promise<number> {
  const { id } = await db
    .insertInto('accounts')
    .values({ ...account, email: email.toLowerCase(), isOwner: isOwner ? 1 : 0 })
    .returning('id')
    .executeTakeFirstOrThrow();
  await grantRole(db, id, access);
  return id;
}

export async function grantRole(
  db: Db,
  accountId: number,
  access: { editionId: number; role: Role },
): Promise<void> {
  await db
    .insertInto('roles')
    .values({ accountId, ...access })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function markUnproven(db: Db, accountId: number): Promise<void> {
  await db.insertInto('unprovenAccounts').values({ accountId }).execute();
}

export interface FoundAccount {
  id: number;
  passwordHash: string;
  /** False while its address has only been typed, perhaps by someone else. */
  proven: boolean;
}

export async function findAccount(
  db: Db,
  groupId: number,
  email: string,
): Promise<FoundAccount | undefined> {
  const row = await db
    .selectFrom('accounts')
    .leftJoin('unprovenAccounts', 'unprovenAccounts.accountId', 'accounts.id')
    .select(['id', 'passwordHash', 'accountId as unproven'])
    .where('groupId', '=', groupId)
    .where('email', '=', email.toLowerCase())
    .executeTakeFirst();
  return row && { id: row.id, passwordHash: row.passwordHash, proven: row.unproven === null };
}

/** Whether this is still the account's password. If so, it stays so until the transaction ends. */
export async function holdPassword(db: Db, id: number, passwordHash: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('accounts')
    .set({ passwordHash })
    .where('id', '=', id)
    .where('passwordHash', '=', passwordHash)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export async function isHubOwner(db: Db, id: number): Promise<boolean> {
  const account = db.selectFrom('accounts').select('isOwner').where('id', '=', id);
  return (await account.executeTakeFirst())?.isOwner === 1;
}

export function getAccount(db: Db, id: number): Promise<Account> {
  return db
    .selectFrom('accounts')
    .select(['id', 'email', 'firstName', 'lastName'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

export async function rolesOfAccount(
  db: Db,
  accountId: number,
  editionId: number,
): Promise<Role[]> {
  const rows = await db
    .selectFrom('roles')
    .select('role')
    .where('accountId', '=', accountId)
    .where('editionId', '=', editionId)
    .execute();
  return rows.map(({ role }) => role);
}

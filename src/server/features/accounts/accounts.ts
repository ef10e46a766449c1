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
  await db
    .insertInto('roles')
    .values({ accountId: id, ...access })
    .execute();
  return id;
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

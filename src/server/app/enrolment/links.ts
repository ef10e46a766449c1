import { randomBytes } from 'node:crypto';
import type { Insertable } from 'kysely';
import type { Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { linkPath } from '#shared/accounts.ts';
import { sha256Hex } from '#shared/codes.ts';

/** Returns the link's path. Only a hash of its token is kept. */
export async function makeLink(
  { db }: Hub,
  link: Omit<Insertable<Tables['accountLinks']>, 'hash'>,
): Promise<string> {
  const token = randomBytes(24).toString('base64url');
  await db
    .insertInto('accountLinks')
    .values({ ...link, hash: sha256Hex(token) })
    .execute();
  return linkPath(token);
}

export async function discardExpiredLinks({ db, clock }: Hub): Promise<void> {
  await db.deleteFrom('accountLinks').where('expiresAt', '<=', clock()).execute();
}

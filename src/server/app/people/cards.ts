import type { Expression } from 'kysely';
import { fileUrl } from '#server/core/files/urls.ts';
import type { Hub } from '#server/platform/hub.ts';
import { fullName } from '#shared/roster.ts';
import { HOUR } from '#shared/time.ts';

const AVATAR_URL_LIFE = 12 * HOUR;

/** What anyone who meets a person in the app may see. It never has an email or a phone. */
export interface PersonCard {
  id: number;
  name: string;
  company: string;
  role: string;
  /** A signed address. */
  avatar: string | null;
}

/** In one statement. It checks nothing: the caller knows that the viewer may see these people. */
export async function cardsOf(
  hub: Hub,
  ids: readonly number[],
  only?: Expression<boolean>,
): Promise<Map<number, PersonCard>> {
  if (ids.length === 0) return new Map();
  const rows = await hub.db
    .selectFrom('accounts')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .select(['id', 'firstName', 'lastName', 'company', 'role', 'avatarId'])
    .where('id', 'in', [...new Set(ids)])
    .where((eb) => eb.and(only ? [only] : []))
    .execute();
  return new Map(
    rows.map((row) => [
      row.id,
      {
        id: row.id,
        name: fullName(row),
        company: row.company ?? '',
        role: row.role ?? '',
        avatar: row.avatarId && fileUrl(hub, row.avatarId, AVATAR_URL_LIFE),
      },
    ]),
  );
}

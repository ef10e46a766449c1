import { createHmac } from 'node:crypto';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { HOUR, SECOND } from '#shared/time.ts';
import { videoServersInput } from '#shared/video.ts';

const PASSWORD_LIFE = 12 * HOUR;

export interface IceServer {
  urls: string;
  username: string | null;
  credential: string | null;
}

const isRelay = (url: string): boolean => url.startsWith('turn');

async function stored(
  db: Db,
  editionId: number,
): Promise<{ servers: string[]; secret: string; username: string }> {
  const all = db.selectFrom('videoServers').selectAll();
  const row = await all.where('editionId', '=', editionId).executeTakeFirst();
  return {
    servers: JSON.parse(row?.servers ?? '[]') as string[],
    secret: row?.secret ?? '',
    username: row?.username ?? '',
  };
}

/** A relay's password is made from its shared secret, as coturn expects, and runs out. With a user name, the secret is the password. */
export async function iceServersFor(
  hub: Hub,
  editionId: number,
  accountId: number,
): Promise<IceServer[]> {
  const { servers, secret, username: fixed } = await stored(hub.db, editionId);
  const username = fixed || `${Math.floor((hub.clock() + PASSWORD_LIFE) / SECOND)}:${accountId}`;
  const credential = fixed ? secret : createHmac('sha1', secret).update(username).digest('base64');
  return servers.map((urls) =>
    isRelay(urls) ? { urls, username, credential } : { urls, username: null, credential: null },
  );
}

export async function videoServers({ db }: Hub, editionId: number): Promise<string[]> {
  return (await stored(db, editionId)).servers;
}

export async function saveVideoServers(
  { db }: Hub,
  editionId: number,
  input: unknown,
): Promise<void> {
  const { servers, ...given } = parseOrRefuse(videoServersInput, input);
  const before = await stored(db, editionId);
  // The two go together, or a shared secret could be handed to every caller as a password.
  const { secret, username } = given.secret
    ? { secret: given.secret, username: given.username ?? '' }
    : before;
  if (given.username && !given.secret) throw new Refusal('error.required', { field: 'secret' });
  if (servers.some(isRelay) && !secret) throw new Refusal('error.required', { field: 'secret' });
  const values = {
    servers: JSON.stringify(servers),
    ...(servers.some(isRelay) ? { secret, username } : { secret: '', username: '' }),
  };
  await db
    .insertInto('videoServers')
    .values({ editionId, ...values })
    .onConflict((conflict) => conflict.column('editionId').doUpdateSet(values))
    .execute();
}

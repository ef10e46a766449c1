import { randomBytes } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { accessTopic, type AccountViewer } from '#server/platform/viewer.ts';
import { newRecordId, sha256Hex } from '#shared/codes.ts';
import { Refusal } from '#shared/refusal.ts';
import { DAY, MINUTE, SECOND } from '#shared/time.ts';
import { holdPassword } from './accounts.ts';

const ACCESS_LIFE = 15 * MINUTE;
const REFRESH_LIFE = 30 * DAY;
/** Two tabs, or a request whose answer was lost, may present one refresh token twice. */
const REUSE_GRACE = MINUTE;

export interface TokenPair {
  accessToken: string;
  refreshToken: string;
}

interface SignIn {
  signInId: string;
  accountId: number;
}

/** `checkedHash` keeps a sign-in from outliving a password that changed while it was checked. */
export function startSignIn(hub: Hub, accountId: number, checkedHash?: string): Promise<TokenPair> {
  const signInId = newRecordId();
  return hub.db.transaction().execute(async (db) => {
    if (checkedHash && !(await holdPassword(db, accountId, checkedHash)))
      throw new Refusal('error.incorrect_password');
    await db
      .insertInto('signIns')
      .values({ id: signInId, accountId, createdAt: hub.clock() })
      .execute();
    return issueTokens(hub, db, { signInId, accountId });
  });
}

/** Trades a refresh token for a new pair. One that comes back long after its use was stolen. */
export async function refreshTokens(hub: Hub, token: string): Promise<TokenPair> {
  const now = hub.clock();
  const hash = sha256Hex(token);
  const known = await hub.db
    .selectFrom('refreshTokens')
    .innerJoin('signIns', 'signIns.id', 'refreshTokens.signInId')
    .select(['signInId', 'accountId', 'usedAt'])
    .where('hash', '=', hash)
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  if (!known) throw new Refusal('error.token_error');
  if (known.usedAt !== null && now - known.usedAt > REUSE_GRACE) {
    await endSignIn(hub, known.signInId);
    throw new Refusal('error.token_error');
  }
  return hub.db.transaction().execute(async (db) => {
    await db
      .updateTable('refreshTokens')
      .set({ usedAt: known.usedAt ?? now })
      .where('hash', '=', hash)
      .execute();
    await db
      .deleteFrom('refreshTokens')
      .where('signInId', '=', known.signInId)
      .where('expiresAt', '<=', now)
      .execute();
    return issueTokens(hub, db, known);
  });
}

/** Voids every access and refresh token of one sign-in, at once. */
export async function endSignIn(hub: Hub, signInId: string): Promise<void> {
  const ended = await hub.db
    .deleteFrom('signIns')
    .where('id', '=', signInId)
    .returning('accountId')
    .executeTakeFirst();
  if (ended) hub.pubsub.publish(accessTopic(ended.accountId));
}

async function issueTokens(hub: Hub, db: Db, { signInId, accountId }: SignIn): Promise<TokenPair> {
  const now = hub.clock();
  const refreshToken = randomBytes(32).toString('base64url');
  await db
    .insertInto('refreshTokens')
    .values({ hash: sha256Hex(refreshToken), signInId, expiresAt: now + REFRESH_LIFE })
    .execute();
  const accessToken = await new SignJWT({ sid: signInId })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(String(accountId))
    .setJti(newRecordId())
    .setIssuedAt(new Date(now))
    .setExpirationTime(new Date(now + ACCESS_LIFE))
    .sign(hub.tokenSecret);
  return { accessToken, refreshToken };
}

/** Roles are read afresh for every request, so that taking one away needs no sign-out. */
export async function accountViewer(hub: Hub, token: string): Promise<AccountViewer | null> {
  const verified = await jwtVerify<{ sid: string; exp: number }>(token, hub.tokenSecret, {
    algorithms: ['HS256'],
    currentDate: new Date(hub.clock()),
  }).catch(() => null);
  if (!verified) return null;
  const { sid, exp } = verified.payload;
  const rows = await hub.db
    .selectFrom('signIns')
    .leftJoin('roles', 'roles.accountId', 'signIns.accountId')
    .select(['signIns.accountId', 'editionId', 'role'])
    .where('signIns.id', '=', sid)
    .orderBy('role')
    .execute();
  if (!rows[0]) return null;
  return {
    kind: 'account',
    accountId: rows[0].accountId,
    signInId: sid,
    expiresAt: exp * SECOND,
    roles: rows.flatMap(({ editionId, role }) => (editionId && role ? [{ editionId, role }] : [])),
  };
}

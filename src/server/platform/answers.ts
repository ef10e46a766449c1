// The answer to a write that came with a request id is kept in the write's own transaction, so the
// same request sent again does nothing and is answered as before.
//
// An answer may hold a code, a link or a name. It is sealed with a key made from the request id,
// which the hub never stores, so neither the database nor a backup can give it away.
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { sha256Hex } from '#shared/codes.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { DAY } from '#shared/time.ts';
import { hubCache } from './caches.ts';
import type { Hub } from './hub.ts';
import { inOneWrite } from './write.ts';

/** A phone that lost an answer on the event's last day may be opened again days later. */
const KEPT_FOR = 7 * DAY;
const ROWS_A_STATEMENT = 1000;
const CIPHER = 'aes-256-gcm';

export interface Request {
  id: string;
  /** Whose ids these are. Another's same id names another request. */
  scope: string;
  editionId: number | null;
  /** What is asked for, in full. */
  asks: string;
}

/** The requests that this process is working on. A repeat waits for its first. */
const underWay = hubCache(() => new Map<string, Promise<unknown>>());

/** Runs `work` as one write, unless it was done before. A refusal is not kept. */
export async function writeOnce<T>(
  hub: Hub,
  request: Request,
  work: (hub: Hub) => Promise<T>,
): Promise<T> {
  if (request.id.length > LIMITS.requestId || !/^[!-~]+$/.test(request.id))
    throw new Refusal('error.invalid_request_id', { max: LIMITS.requestId });
  const key = createHmac('sha256', hub.tokenSecret)
    .update(`answer ${request.scope} ${request.id}`)
    .digest();
  const id = sha256Hex(key.toString('hex'));

  async function kept(): Promise<{ answer: T } | undefined> {
    const answers = hub.db.selectFrom('answers').select('sealed');
    const row = await answers.where('id', '=', id).executeTakeFirst();
    return row && { answer: unseal(key, request.asks, row.sealed) as T };
  }
  async function workAndKeep(inside: Hub): Promise<T> {
    const answer = await work(inside);
    const row = { id, editionId: request.editionId, expiresAt: hub.clock() + KEPT_FOR };
    const sealed = seal(key, request.asks, answer);
    await inside.db
      .insertInto('answers')
      .values({ ...row, sealed })
      .execute();
    return answer;
  }
  async function turn(): Promise<T> {
    const before = await kept();
    if (before) return before.answer;
    return inOneWrite(hub, workAndKeep).catch(async (error: unknown) => {
      // Another copy of the hub may have done it meanwhile, which is then why this failed.
      const meanwhile = await kept();
      if (!meanwhile) throw error;
      return meanwhile.answer;
    });
  }

  const turns = underWay(hub);
  const own = (turns.get(id) ?? Promise.resolve()).then(turn, turn);
  turns.set(id, own);
  return own.finally(() => turns.get(id) === own && turns.delete(id));
}

export function seal(key: Buffer, asks: string, answer: unknown): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(asks));
  const body = Buffer.concat([cipher.update(serialize(answer)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
}

/** It opens only for the request that it answered. */
export function unseal(key: Buffer, asks: string, sealed: string): unknown {
  const bytes = Buffer.from(sealed, 'base64');
  const cipher = createDecipheriv(CIPHER, key, bytes.subarray(0, 12));
  cipher.setAAD(Buffer.from(asks)).setAuthTag(bytes.subarray(12, 28));
  const body = cipher.update(bytes.subarray(28));
  try {
    cipher.final();
  } catch {
    throw new Refusal('error.request_id_reused');
  }
  return deserialize(body);
}

export async function discardOldAnswers({ db, clock }: Hub): Promise<void> {
  const old = db.selectFrom('answers').select('id').where('expiresAt', '<=', clock());
  const deletion = db.deleteFrom('answers').where('id', 'in', old.limit(ROWS_A_STATEMENT));
  while ((await deletion.executeTakeFirstOrThrow()).numDeletedRows > 0) await letOthersRun();
}

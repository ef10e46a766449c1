import { setTimeout as rest } from 'node:timers/promises';
import { z } from 'zod';
import { settleSetting, type Hub } from '#server/platform/hub.ts';
import { switchSchema, type JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { DAY, HOUR, MINUTE, retryAfter, SECOND } from '#shared/time.ts';
import { hubCache } from '#server/platform/caches.ts';
import { postPush } from './push-transport.ts';
import { log } from '#server/platform/log.ts';

/** How long a push waits for a phone that is off. */
export const PUSH_LIFE = DAY;
const RETRY_AFTER = [30 * SECOND, 5 * MINUTE, 30 * MINUTE];
const REST_MS = 4;
const MOST_TOKENS = 1000;
const ENCODING = 'aes128gcm';
const GONE = new Set([404, 410]);

const keysSchema = z.object({ publicKey: z.string(), privateKey: z.string() });

/** The hub's VAPID keys, made when first needed and shared by all its copies. */
export async function pushKeys({ db }: Hub): Promise<z.infer<typeof keysSchema>> {
  const settings = db.selectFrom('hubSettings').select('value');
  const kept = await settings.where('name', '=', 'push-keys').executeTakeFirst();
  if (kept) return keysSchema.parse(JSON.parse(kept.value));
  const made = JSON.stringify((await import('web-push')).generateVAPIDKeys());
  return keysSchema.parse(JSON.parse(await settleSetting(db, 'push-keys', made)));
}

const schema = switchSchema.extend({
  deviceIds: z.array(z.int()).min(1),
  /** A `PushMessage`, as JSON. */
  message: z.string(),
  /** Whom a push service may write to about us. */
  contact: z.string(),
  expiresAt: z.number(),
  round: z.int(),
  batch: z.string().optional(),
});
type Push = z.infer<typeof schema>;

interface Answer {
  id: number;
  origin: string;
  /** 0 where the service could not be reached. */
  status: number;
  retryAfter?: string;
}

/** Apple asks that a token be renewed no more than hourly. Each lasts twelve hours. */
const TOKEN_USE = 6 * HOUR;
const tokens = hubCache(() => new Map<string, { Authorization: string }>());

async function send(hub: Hub, push: Push): Promise<Answer[]> {
  const { encrypt, getVapidHeaders } = await import('web-push');
  const keys = await pushKeys(hub);
  const devices = await hub.db
    .selectFrom('pushDevices')
    .select(['id', 'endpoint', 'publicKey', 'secret'])
    .where('id', 'in', push.deviceIds)
    .where('allowed', '=', 1)
    .execute();
  const signed = tokens(hub);
  if (signed.size > MOST_TOKENS) signed.clear();
  const answers: Promise<Answer>[] = [];
  for (const { id, endpoint, publicKey, secret } of devices) {
    const { origin } = new URL(endpoint);
    const use = `${origin} ${push.contact} ${Math.floor(hub.clock() / TOKEN_USE)}`;
    const vapid =
      signed.get(use) ??
      getVapidHeaders(origin, push.contact, keys.publicKey, keys.privateKey, ENCODING);
    signed.set(use, vapid);
    const headers = {
      ...vapid,
      ttl: Math.max(0, Math.floor((push.expiresAt - hub.clock()) / SECOND)),
      urgency: 'high',
      'content-encoding': ENCODING,
      'content-type': 'application/octet-stream',
    };
    const { cipherText } = encrypt(publicKey, secret, push.message, ENCODING);
    const answer = postPush(hub, endpoint, headers, cipherText).catch(() => ({ status: 0 }));
    answers.push(answer.then((answered) => ({ id, origin, ...answered })));
    // Encrypting is the costly part. A scan takes many turns of the loop, and must find them free.
    await rest(REST_MS);
  }
  return Promise.all(answers);
}

/** Only the devices that failed are tried again, so that nobody's phone rings twice. */
export const webPushJob: JobKind<Push> = {
  name: 'web-push',
  schema,
  async run(hub, push) {
    if (push.expiresAt <= hub.clock()) return;
    const answers = await send(hub, push);
    const idsWith = (fits: (status: number) => boolean): number[] =>
      answers.filter(({ status }) => fits(status)).map(({ id }) => id);

    const refusals = answers.filter(({ status }) => status >= 300 && !GONE.has(status));
    for (const [refusal, { length }] of Map.groupBy(
      refusals,
      ({ origin, status }) => `${origin} answered ${status}`,
    ))
      log.warn(`Push: ${refusal} for ${length} devices`);

    const dead = idsWith((status) => GONE.has(status));
    if (dead.length > 0) await hub.db.deleteFrom('pushDevices').where('id', 'in', dead).execute();

    const deviceIds = idsWith((status) => status === 0 || status === 429 || status >= 500);
    const wait = RETRY_AFTER[push.round];
    if (deviceIds.length === 0) return;
    if (wait === undefined) return log.warn(`Push: gave up on ${deviceIds.length} devices`);
    const asked = refusals.map((refusal) => retryAfter(refusal.retryAfter, hub.clock()) ?? 0);
    const when = {
      priority: 'push',
      runAt: hub.clock() + Math.max(wait, ...asked),
      batch: push.batch,
    } as const;
    await enqueue(hub.db, webPushJob, { ...push, deviceIds, round: push.round + 1 }, when);
  },
};

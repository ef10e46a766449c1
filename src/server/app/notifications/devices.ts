import { ECDH } from 'node:crypto';
import { z } from 'zod';
import { spendTry } from '#server/platform/tries.ts';
import type { Hub } from '#server/platform/hub.ts';
import { denial, requireAccount, type Viewer } from '#server/platform/viewer.ts';
import { rowId, text } from '#shared/inputs.ts';
import { PUSH_LIMITS } from '#shared/push.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { toIso } from '#shared/time.ts';
import { isPushEndpoint } from './push-guard.ts';

const REGISTRATIONS = 200;
const ENDPOINT_LENGTH = 2000;

const deviceInput = z.object({
  IdSite: rowId,
  IdSubscription: text(PUSH_LIMITS.subscription),
  UserAgent: text(PUSH_LIMITS.userAgent),
  AllowDevice: z.boolean().nullish(),
});

const base64url = (bytes: number): z.ZodString =>
  z
    .string()
    .regex(/^[\w-]+={0,2}$/)
    .refine((value) => Buffer.from(value, 'base64url').length === bytes);

const subscriptionSchema = z.object({
  endpoint: text(ENDPOINT_LENGTH)
    .regex(/^[!-~]+$/)
    .refine(isPushEndpoint),
  keys: z.object({ p256dh: base64url(65), auth: base64url(16) }),
});

/** A subscription's id is the JSON that the browser gives for it. */
function readSubscription(id: string): z.infer<typeof subscriptionSchema> {
  try {
    const subscription = subscriptionSchema.parse(JSON.parse(id));
    // Throws for a point that is not on the curve, with which nothing could be encrypted.
    ECDH.convertKey(subscription.keys.p256dh, 'prime256v1', 'base64url');
    return subscription;
  } catch {
    throw new Refusal('error.invalid_subscription');
  }
}

export interface SitePush {
  IdSubscription: string;
  UserAgent: string;
  AllowDevice: boolean;
  CreatedAt: string;
}

/** Registers a device or updates it. Past the limit, the account's oldest gives way. */
export async function addDevice(hub: Hub, viewer: Viewer, input: unknown): Promise<SitePush> {
  const { accountId, signInId } = requireAccount(viewer);
  const given = parseOrRefuse(deviceInput, input);
  const site = await hub.db
    .selectFrom('sites')
    .innerJoin('accounts', 'accounts.groupId', 'sites.groupId')
    .select('sites.id')
    .where('sites.id', '=', given.IdSite)
    .where('accounts.id', '=', accountId)
    .executeTakeFirst();
  if (!site) throw denial(viewer);
  const { endpoint, keys } = readSubscription(given.IdSubscription);
  await spendTry(hub, `push device ${accountId}`, REGISTRATIONS);
  const AllowDevice = given.AllowDevice ?? true;
  const device = {
    accountId,
    signInId,
    siteId: site.id,
    publicKey: keys.p256dh,
    secret: keys.auth,
    userAgent: given.UserAgent,
    allowed: AllowDevice ? 1 : 0,
  } as const;

  return hub.db.transaction().execute(async (db) => {
    // A browser that changes hands gets a new id, so that pushes on their way miss it.
    const devices = db.deleteFrom('pushDevices');
    await devices.where('endpoint', '=', endpoint).where('accountId', '!=', accountId).execute();
    const { createdAt } = await db
      .insertInto('pushDevices')
      .values({ ...device, endpoint, createdAt: hub.clock() })
      .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(device))
      .returning('createdAt')
      .executeTakeFirstOrThrow();
    const newest = db
      .selectFrom('pushDevices')
      .select('id')
      .where('accountId', '=', accountId)
      .orderBy('id', 'desc')
      .limit(PUSH_LIMITS.devices);
    await devices.where('accountId', '=', accountId).where('id', 'not in', newest).execute();
    return { ...given, AllowDevice, CreatedAt: toIso(createdAt) };
  });
}

/** False if the account had no such device. */
export async function removeDevice({ db }: Hub, viewer: Viewer, id: string): Promise<boolean> {
  const { accountId } = requireAccount(viewer);
  const { endpoint } = readSubscription(parseOrRefuse(text(PUSH_LIMITS.subscription), id));
  const { numDeletedRows } = await db
    .deleteFrom('pushDevices')
    .where('accountId', '=', accountId)
    .where('endpoint', '=', endpoint)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** For a service worker, which has no token: the old subscription's secret proves whose device it is. */
export async function renewDevice({ db }: Hub, before: string, after: string): Promise<boolean> {
  const read = (id: string) => readSubscription(parseOrRefuse(text(PUSH_LIMITS.subscription), id));
  const [old, { endpoint, keys }] = [read(before), read(after)];
  if (
    endpoint !== old.endpoint &&
    (await db
      .selectFrom('pushDevices')
      .select('id')
      .where('endpoint', '=', endpoint)
      .executeTakeFirst())
  )
    return false;
  const { numUpdatedRows } = await db
    .updateTable('pushDevices')
    .set({ endpoint, publicKey: keys.p256dh, secret: keys.auth })
    .where((eb) => eb.and({ endpoint: old.endpoint, secret: old.keys.auth }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

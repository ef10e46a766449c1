import { eraseAccount, personalDataIn } from '#server/platform/kept-data.ts';
import { verifyPassword } from '#server/platform/passwords.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requireAccount, type AccountViewer, type Viewer } from '#server/platform/viewer.ts';
import { signInInput } from '#shared/inputs.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { toIso } from '#shared/time.ts';
import { recordErasure } from '#server/core/erasure/erasures.ts';
import { shareDetails } from './consents.ts';
import { spendTry } from '#server/platform/tries.ts';
import { ticketsHeldBy } from './tickets.ts';

const TRIES_ALLOWED = 10;
const INSTANT_KEY = /^(at|validFrom|validUntil)$|[a-z]At$/;

/** As JSON for a person to read, so with dates in place of milliseconds. */
export async function exportOwnData(hub: Hub, viewer: Viewer): Promise<string> {
  const { accountId } = requireAccount(viewer);
  await spendTry(hub, `data of ${accountId}`, TRIES_ALLOWED);
  const data: Record<string, unknown> = { exportedAt: hub.clock() };
  for (const [name, kept] of personalDataIn(hub.features)) {
    data[name] = await kept.read(hub.db, accountId);
  }
  const readable = (key: string, value: unknown): unknown =>
    typeof value === 'number' && INSTANT_KEY.test(key) ? toIso(value) : value;
  return JSON.stringify(data, readable, 2);
}

/** In a transaction, it makes two admins who leave at once take turns. */
async function requireOtherAdmins(db: Db, { accountId, roles }: AccountViewer): Promise<void> {
  const managed = roles.filter(({ role }) => role === 'admin').map(({ editionId }) => editionId);
  for (const editionId of managed.toSorted((a, b) => a - b)) {
    const { name } = await db
      .updateTable('editions')
      .set((eb) => ({ name: eb.ref('name') }))
      .where('id', '=', editionId)
      .returning('name')
      .executeTakeFirstOrThrow();
    const other = await db
      .selectFrom('roles')
      .select('accountId')
      .where((eb) => eb.and({ editionId, role: 'admin' }))
      .where('accountId', '!=', accountId)
      .limit(1)
      .executeTakeFirst();
    if (!other) throw new Refusal('error.only_admin_stays', { name });
  }
}

export async function deleteOwnAccount(hub: Hub, viewer: Viewer, input: unknown): Promise<void> {
  const leaver = requireAccount(viewer);
  const { accountId } = leaver;
  const { password } = parseOrRefuse(signInInput.pick({ password: true }), input);
  await spendTry(hub, `deletion of ${accountId}`, TRIES_ALLOWED);
  const { passwordHash, isOwner } = await hub.db
    .selectFrom('accounts')
    .select(['passwordHash', 'isOwner'])
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  if (!(await verifyPassword(password, passwordHash))) throw new Refusal('error.not_your_password');
  if (isOwner) throw new Refusal('error.owner_stays');
  await requireOtherAdmins(hub.db, leaver);

  for (const { editionId, sharesDetails } of await ticketsHeldBy(hub.db, { accountId })) {
    if (sharesDetails) await shareDetails(hub, viewer, { accountId, editionId }, false);
  }
  await hub.db.transaction().execute(async (db) => {
    await requireOtherAdmins(db, leaver);
    await recordErasure(hub, db, { what: 'account', target: accountId });
    await eraseAccount(hub.features, db, accountId);
  });
}

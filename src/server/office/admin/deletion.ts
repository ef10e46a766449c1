// Deleting an edition or a site, which is the hub's owner's alone and cannot be undone.
import { requireOwner } from '#server/core/accounts/owner.ts';
import { requireConfirmed } from '#server/core/erasure/confirmation.ts';
import { recordErasure } from '#server/core/erasure/erasures.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { deleteAll } from '#server/platform/database/delete-all.ts';
import type { Db, Erasure } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { eraseAccount } from '#server/platform/kept-data.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { editionsOfSite } from './rights.ts';

interface Request {
  /** The edition that the owner has open, which stays. */
  editionId: number;
  id: number;
  name: string;
  password: string;
}

export async function deleteEdition(
  hub: Hub,
  viewer: AccountViewer,
  request: Request,
): Promise<void> {
  await requireOwner(hub.db, viewer);
  const { siteId } = await contextOf(hub.db, request.editionId);
  const edition = (await editionsOfSite(hub.db, siteId)).find(({ id }) => id === request.id);
  if (!edition) throw new Refusal('error.unknown_edition', { id: request.id });
  if (edition.id === request.editionId) throw new Refusal('error.deleting_what_is_open');
  await requireConfirmed(hub, viewer, edition.name, request);
  await erase(hub, 'edition', edition.id);
}

export async function deleteSite(hub: Hub, viewer: AccountViewer, request: Request): Promise<void> {
  await requireOwner(hub.db, viewer);
  const site = await hub.db
    .selectFrom('sites')
    .select('name')
    .where('id', '=', request.id)
    .executeTakeFirst();
  if (!site) throw new Refusal('error.invalid_request');
  if (request.id === (await contextOf(hub.db, request.editionId)).siteId)
    throw new Refusal('error.deleting_what_is_open');
  await requireConfirmed(hub, viewer, site.name, request);
  await erase(hub, 'site', request.id);
}

const erase = (hub: Hub, what: 'edition' | 'site', target: number): Promise<void> =>
  hub.db.transaction().execute(async (db) => {
    await recordErasure(hub, db, { what, target });
    await REMOVALS[what](hub, db, target);
  });

export async function deleteAgain(copy: Hub, { what, target }: Erasure): Promise<void> {
  if (what === 'edition' || what === 'site')
    await copy.db.transaction().execute((db) => REMOVALS[what](copy, db, target));
}

const REMOVALS = { edition: removeEdition, site: removeSite };

async function dropJobs(db: Db, key: 'editionId' | 'siteId', id: number): Promise<void> {
  for (const end of [',', '}'])
    await db.deleteFrom('jobs').where('payload', 'like', `%"${key}":${id}${end}%`).execute();
}

async function removeEdition(hub: Hub, db: Db, editionId: number): Promise<void> {
  const { siteId } = await contextOf(db, editionId);
  const all = await editionsOfSite(db, siteId);
  const others = all.filter(({ id }) => id !== editionId);
  const containerId = all.find(({ id }) => id === editionId)?.containerId ?? 0;

  const within = (table: 'roles' | 'participations' | 'consents') =>
    db.selectFrom(table).select('accountId').where('editionId', '=', editionId);
  const onlyHere = await db
    .selectFrom('accounts')
    .select('id')
    .where('isOwner', '=', 0)
    .where('id', 'in', within('roles').union(within('participations')).union(within('consents')))
    .where(
      'id',
      'not in',
      db.selectFrom('roles').select('accountId').where('editionId', '!=', editionId),
    )
    .execute();
  for (const { id } of onlyHere) await eraseAccount(hub.features, db, id);
  // All consents but that to sharing are the site's: losing a refusal could revive an earlier yes.
  for (const heir of others.slice(0, 1)) {
    const consents = db.updateTable('consents').set({ editionId: heir.id });
    await consents.where('editionId', '=', editionId).where('kind', '!=', 'sharing').execute();
  }
  await dropJobs(db, 'editionId', editionId);
  await db.deleteFrom('answers').where('editionId', '=', editionId).execute();
  await deleteAll(db, 'editions', editionId);

  const successor = others.findLast((other) => other.containerId === containerId);
  if (!successor) await deleteAll(db, 'containers', containerId);
  await db
    .updateTable('containers')
    .set({ currentEditionId: successor?.id ?? null })
    .where('currentEditionId', '=', editionId)
    .execute();
  await forgetDefaults(db, siteId);
}

/** A site's default event and ticket type may have just gone. */
async function forgetDefaults(db: Db, siteId: number): Promise<void> {
  const site = db.selectFrom('sites').select('settings').where('id', '=', siteId);
  const settings = JSON.parse((await site.executeTakeFirstOrThrow()).settings) as Record<
    string,
    unknown
  >;
  for (const [key, table] of [
    ['defaultContainerId', 'containers'],
    ['defaultTicketTypeId', 'ticketTypes'],
  ] as const) {
    const chosen = db
      .selectFrom(table)
      .select('id')
      .where('id', '=', Number(settings[key] ?? 0));
    if (!(await chosen.executeTakeFirst())) settings[key] = undefined;
  }
  await db
    .updateTable('sites')
    .set({ settings: JSON.stringify(settings) })
    .where('id', '=', siteId)
    .execute();
}

async function removeSite(hub: Hub, db: Db, siteId: number): Promise<void> {
  const site = db.selectFrom('sites').select('groupId').where('id', '=', siteId);
  const { groupId } = await site.executeTakeFirstOrThrow();
  for (const { id } of await editionsOfSite(db, siteId)) await removeEdition(hub, db, id);
  await dropJobs(db, 'siteId', siteId);
  await deleteAll(db, 'sites', siteId);
  if (await db.selectFrom('sites').select('id').where('groupId', '=', groupId).executeTakeFirst())
    return;
  const accounts = db.selectFrom('accounts').select('id').where('groupId', '=', groupId);
  for (const { id } of await accounts.execute()) await eraseAccount(hub.features, db, id);
  await deleteAll(db, 'account_groups', groupId);
}

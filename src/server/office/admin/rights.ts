import { contextOf, type EditionContext } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';

export interface ListedEdition {
  id: number;
  containerId: number;
  name: string;
  startsOn: string | null;
  endsOn: string | null;
}

export const editionsOfSite = (db: Db, siteId: number): Promise<ListedEdition[]> =>
  db
    .selectFrom('editions')
    .innerJoin('containers', 'containers.id', 'editions.containerId')
    .select(['editions.id', 'containerId', 'editions.name', 'startsOn', 'endsOn'])
    .where('siteId', '=', siteId)
    .orderBy('editions.id')
    .execute();

/**
 * Those who may change what a site's editions share: the admins of all of them, and the hub's
 * owner. So being made admin of one edition gives no hold over the others.
 */
export async function siteAdmins(db: Db, siteId: number): Promise<number[]> {
  const editionIds = (await editionsOfSite(db, siteId)).map(({ id }) => id);
  const admins = await db
    .selectFrom('roles')
    .innerJoin('accounts', 'accounts.id', 'roles.accountId')
    .select(({ fn }) => ['accountId', 'isOwner', fn.countAll<number>().as('held')])
    .where('editionId', 'in', editionIds)
    .where('role', '=', 'admin')
    .groupBy(['accountId', 'isOwner'])
    .execute();
  return admins
    .filter(({ isOwner, held }) => isOwner === 1 || held === editionIds.length)
    .map(({ accountId }) => accountId);
}

export const runsSite = async (db: Db, viewer: Viewer, siteId: number): Promise<boolean> =>
  viewer.kind === 'console' ||
  (viewer.kind === 'account' && (await siteAdmins(db, siteId)).includes(viewer.accountId));

/** Makes changes to a site take turns. Lock an edition before its site, never after. */
export async function lockSite(db: Db, editionId: number): Promise<EditionContext> {
  const { siteId } = await contextOf(db, editionId);
  await db
    .updateTable('sites')
    .set((eb) => ({ name: eb.ref('name') }))
    .where('id', '=', siteId)
    .execute();
  return contextOf(db, editionId);
}

/** Runs `work` in a transaction, for someone who runs the site of this edition. */
export function changeSite<T>(
  database: Db,
  viewer: Viewer,
  editionId: number,
  work: (db: Db, context: EditionContext) => Promise<T>,
): Promise<T> {
  return database.transaction().execute(async (db) => {
    const context = await lockSite(db, editionId);
    if (!(await runsSite(db, viewer, context.siteId))) throw new Refusal('error.site_admins_only');
    return work(db, context);
  });
}

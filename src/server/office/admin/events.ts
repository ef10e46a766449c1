// A site's events (containers) and their editions.
import { grantRole, getAccount } from '#server/core/accounts/accounts.ts';
import { recordAdmin } from '#server/core/audit/log.ts';
import { requirePictures } from '#server/core/files/site-pictures.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { insertEdition } from '#server/core/sites/create-event.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { accessTopic, rolesIn, type Viewer, type AccountViewer } from '#server/platform/viewer.ts';
import { containerInput, newEditionInput, OFFICE_LIMITS } from '#shared/office.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import { copySetup } from './copy-setup.ts';
import { changeSite, editionsOfSite, runsSite, siteAdmins, type ListedEdition } from './rights.ts';

export interface OfficeEvent {
  id: number;
  name: string;
  icon: string | null;
  currentEditionId: number | null;
  editions: (ListedEdition & { isAdmin: boolean })[];
}

export interface SiteEvents {
  runsSite: boolean;
  events: OfficeEvent[];
}

export async function siteEvents(
  { db }: Hub,
  viewer: Viewer,
  editionId: number,
): Promise<SiteEvents> {
  const { siteId } = await contextOf(db, editionId);
  const editions = (await editionsOfSite(db, siteId)).map((edition) => ({
    ...edition,
    isAdmin: can(rolesIn(viewer, edition.id), 'organise'),
  }));
  const containers = db.selectFrom('containers').selectAll().where('siteId', '=', siteId);
  return {
    runsSite: await runsSite(db, viewer, siteId),
    events: (await containers.orderBy('id').execute()).map((container) => ({
      ...container,
      editions: editions.filter(({ containerId }) => containerId === container.id).toReversed(),
    })),
  };
}

async function insertContainer(db: Db, siteId: number, name: string): Promise<number> {
  const container = db.insertInto('containers').values({ siteId, name }).returning('id');
  return (await container.executeTakeFirstOrThrow()).id;
}

/** Everyone who runs the site becomes its admin, and so goes on running the site. Returns its id. */
export async function createEdition(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: unknown,
): Promise<number> {
  const made = await changeSite(hub.db, viewer, editionId, async (db, { siteId, site }) => {
    const { name, startsOn, endsOn, copyFrom, ...event } = parseOrRefuse(newEditionInput, input);
    const editions = await editionsOfSite(db, siteId);
    if (editions.length >= OFFICE_LIMITS.editions)
      throw new Refusal('error.too_many_editions', { max: OFFICE_LIMITS.editions });
    const siblings = editions.filter(({ containerId }) => containerId === event.containerId);
    const isForeign =
      (event.containerId && siblings.length === 0) ||
      (copyFrom && !editions.some(({ id }) => id === copyFrom));
    if (isForeign) throw new Refusal('error.no_longer_there');
    if (siblings.some((sibling) => sibling.name === name))
      throw new Refusal('error.edition_name_taken');

    const admins = await siteAdmins(db, siteId);
    const containerId = event.containerId ?? (await insertContainer(db, siteId, event.eventName));
    const id = await insertEdition(db, containerId, name, site.defaultLang);
    await db
      .updateTable('editions')
      .set({ startsOn: startsOn || null, endsOn: endsOn || startsOn || null })
      .where('id', '=', id)
      .execute();
    await db
      .updateTable('containers')
      .set({ currentEditionId: id })
      .where('id', '=', containerId)
      .where('currentEditionId', 'is', null)
      .execute();
    if (copyFrom) await copySetup(db, { from: copyFrom, to: id, now: hub.clock() });
    for (const accountId of admins) {
      await grantRole(db, accountId, { editionId: id, role: 'admin' });
      await recordAdmin({ ...hub, db }, viewer, id, (await getAccount(db, accountId)).email);
    }
    return { id, admins };
  });
  for (const accountId of made.admins) hub.pubsub.publish(accessTopic(accountId));
  return made.id;
}

/** Changes only the fields given. */
export function saveContainer(
  hub: Hub,
  viewer: Viewer,
  { editionId, id, input }: { editionId: number; id: number; input: unknown },
): Promise<void> {
  return changeSite(hub.db, viewer, editionId, async (db, { siteId }) => {
    const { name, icon, currentEditionId } = parseOrRefuse(containerInput, input);
    const own = (await editionsOfSite(db, siteId)).filter(({ containerId }) => containerId === id);
    if (!own.some((edition) => edition.id === (currentEditionId ?? edition.id)))
      throw new Refusal('error.no_longer_there');
    await requirePictures(db, siteId, [icon]);
    await db
      .updateTable('containers')
      .set({ siteId, name, currentEditionId, icon: icon === '' ? null : icon })
      .where('id', '=', id)
      .execute();
  });
}

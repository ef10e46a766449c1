// The sites of a hub and their hosts, which are its owner's alone.
import { requireOwner } from '#server/core/accounts/owner.ts';
import { recordAdmin } from '#server/core/audit/log.ts';
import { hashPassword } from '#server/platform/passwords.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { insertEvent, isDemo } from '#server/core/sites/create-event.ts';
import { hostOf } from '#server/core/sites/hosts.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer, AccountViewer } from '#server/platform/viewer.ts';
import { hostInput, newSiteInput, OFFICE_LIMITS } from '#shared/office.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { LOCAL_HOST } from '#shared/site.ts';

export interface HubSite {
  id: number;
  name: string;
  url: string;
  aliases: string[];
}

async function listSites(db: Db): Promise<HubSite[]> {
  const sites = await db.selectFrom('sites').select(['id', 'name', 'url']).orderBy('id').execute();
  const aliases = await db.selectFrom('siteAliases').selectAll().orderBy('host').execute();
  return sites.map((site) => ({
    ...site,
    aliases: aliases.filter(({ siteId }) => siteId === site.id).map(({ host }) => host),
  }));
}

export async function hubSites({ db }: Hub, viewer: Viewer): Promise<HubSite[]> {
  await requireOwner(db, viewer);
  return listSites(db);
}

function readHost(address: string): string {
  const host = hostOf(address);
  if (!host || !/^([\da-z][\da-z.-]*|\[[\da-f:]+\])(:\d+)?$/.test(host))
    throw new Refusal('error.invalid_host');
  return host;
}

/** Locks every site, so that two requests cannot be given one host. */
async function holdSites(db: Db): Promise<HubSite[]> {
  await db
    .updateTable('sites')
    .set((eb) => ({ name: eb.ref('name') }))
    .execute();
  return listSites(db);
}

/** A site's former host is its own too: stations that joined under it still ask by it. */
function requireFree(others: HubSite[], host: string): void {
  const holder = others.find(({ url, aliases }) => url === host || aliases.includes(host));
  if (holder) throw new Refusal('error.host_taken', { name: holder.name });
}

const addAlias = (db: Db, siteId: number, host: string): Promise<unknown> =>
  db
    .insertInto('siteAliases')
    .values({ siteId, host })
    .onConflict((conflict) => conflict.column('host').doUpdateSet({ siteId }))
    .execute();

/** A site with accounts of its own, a first edition and its admin. Returns its id. */
export async function createSite(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: unknown,
): Promise<number> {
  await requireOwner(hub.db, viewer);
  const { password, ...event } = parseOrRefuse(newSiteInput, input);
  const url = readHost(event.url);
  const passwordHash = await hashPassword(password);
  const { defaultLang } = (await contextOf(hub.db, editionId)).site;

  return hub.db.transaction().execute(async (db) => {
    if (await isDemo(db)) throw new Refusal('error.folder_holds_demo');
    const [only, ...more] = await holdSites(db);
    // An only site answers on this computer's own addresses, and must not stop now.
    if (only && more.length === 0 && only.url !== LOCAL_HOST)
      await addAlias(db, only.id, LOCAL_HOST);
    const sites = await listSites(db);
    if (sites.length >= OFFICE_LIMITS.sites)
      throw new Refusal('error.too_many_sites', { max: OFFICE_LIMITS.sites });
    requireFree(sites, url);
    const plan = { ...event, url, passwordHash, now: hub.clock(), settings: { defaultLang } };
    const created = await insertEvent(db, plan, false);
    await recordAdmin({ ...hub, db }, viewer, created.editionId, plan.adminEmail);
    return (await contextOf(db, created.editionId)).siteId;
  });
}

/** The old host goes on answering, so that nobody is locked out and no link breaks. */
export async function setSiteHost(
  hub: Hub,
  viewer: Viewer,
  { siteId, url: address }: { siteId: number; url: string },
): Promise<void> {
  await requireOwner(hub.db, viewer);
  const url = readHost(parseOrRefuse(hostInput, { url: address }).url);
  await hub.db.transaction().execute(async (db) => {
    const sites = await holdSites(db);
    const site = sites.find(({ id }) => id === siteId);
    if (!site) throw new Refusal('error.no_longer_there');
    requireFree(
      sites.filter((other) => other !== site),
      url,
    );
    await addAlias(db, siteId, site.url);
    await db.deleteFrom('siteAliases').where('host', '=', url).execute();
    await db.updateTable('sites').set({ url }).where('id', '=', siteId).execute();
  });
}

export async function releaseHost(
  { db }: Hub,
  viewer: Viewer,
  { url: address }: { url: string },
): Promise<void> {
  await requireOwner(db, viewer);
  const host = readHost(address);
  if (host === LOCAL_HOST) throw new Refusal('error.local_host_stays');
  await db.deleteFrom('siteAliases').where('host', '=', host).execute();
}

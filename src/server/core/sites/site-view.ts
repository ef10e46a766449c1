import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { LOCAL_HOST } from '#shared/site.ts';
import { dayOf } from '#shared/time.ts';
import { hostOf, isThisMachine, withoutPort } from './hosts.ts';
import { readEditionSettings, readSiteSettings } from './settings.ts';
import type { EditionSettings, SiteSettings } from './settings.ts';

export interface ContainerView {
  id: number;
  name: string;
  icon: string | null;
  currentEdition: EditionView | null;
  editions: EditionView[];
}

export interface EditionView extends EditionSettings {
  id: number;
  name: string;
  startsOn: string | null;
  endsOn: string | null;
  container: ContainerView;
  /** The organiser's choice, whichever edition the client is looking at. */
  isCurrent: boolean;
  /** Null unless the client said that it is signed in. */
  isParticipant: boolean | null;
}

interface SiteRow {
  id: number;
  groupId: number;
  url: string;
  name: string;
  timezone: string;
  settings: string;
}

export interface SiteView extends Omit<SiteRow, 'settings'>, SiteSettings {
  containers: ContainerView[];
  defaultContainer: ContainerView | null;
  nextEditions: EditionView[];
}

export interface SiteRequest {
  url: string;
  /** These two say which event the client is looking at, in place of the site's defaults. */
  containerId?: number | null;
  editionId?: number | null;
  /** The editions that the viewer has access to; null when that was not asked. */
  memberOf: number[] | null;
}

/** A site with its events, as a client needs it to draw its first screen; null for an unknown host. */
export async function viewSite({ db, clock }: Hub, request: SiteRequest): Promise<SiteView | null> {
  const row = await findSite(db, request.url);
  if (!row) return null;
  const { settings, ...site } = row;
  const siteSettings = readSiteSettings(settings);

  const containerRows = await db
    .selectFrom('containers')
    .selectAll()
    .where('siteId', '=', site.id)
    .orderBy('id')
    .execute();
  const editionRows = await db
    .selectFrom('editions')
    .innerJoin('containers', 'containers.id', 'editions.containerId')
    .select(['editions.id', 'editions.name', 'containerId', 'startsOn', 'endsOn', 'settings'])
    .where('siteId', '=', site.id)
    .orderBy('editions.id')
    .execute();

  const editions: EditionView[] = [];
  const containers = containerRows.map(({ id, name, icon, currentEditionId }) => {
    const container: ContainerView = { id, name, icon, currentEdition: null, editions: [] };
    const own = editionRows
      .filter(({ containerId }) => containerId === id)
      .map((edition) => ({
        ...edition,
        ...readEditionSettings(edition.settings),
        container,
        isCurrent: edition.id === currentEditionId,
        isParticipant: request.memberOf?.includes(edition.id) ?? null,
      }));
    container.currentEdition =
      withId(own, request.editionId) ?? withId(own, currentEditionId) ?? null;
    container.editions = own;
    editions.push(...own);
    return container;
  });

  const defaultContainer =
    withId(containers, request.containerId) ??
    withId(editions, request.editionId)?.container ??
    withId(containers, siteSettings.defaultContainerId) ??
    containers[0] ??
    null;
  const today = dayOf(clock(), site.timezone);
  const nextEditions = editions.filter(
    (edition) => edition !== defaultContainer?.currentEdition && (edition.endsOn ?? today) >= today,
  );
  return { ...site, ...siteSettings, containers, defaultContainer, nextEditions };
}

const withId = <T extends { id: number }>(
  items: T[],
  id: number | null | undefined,
): T | undefined => items.find((item) => item.id === id);

/** By its host or else by a former one, with the port or else without. */
async function siteNamed(db: Db, host: string): Promise<SiteRow | undefined> {
  const hosts = [host, withoutPort(host)];
  const sites = db.selectFrom('sites').selectAll('sites');
  const named = await sites.where('url', 'in', hosts).execute();
  if (named.length > 0) return named.find(({ url }) => url === host) ?? named[0];
  return sites
    .innerJoin('siteAliases', 'siteAliases.siteId', 'sites.id')
    .where('host', 'in', hosts)
    .orderBy('host', 'desc')
    .executeTakeFirst();
}

async function findSite(db: Db, url: string): Promise<SiteRow | undefined> {
  const host = hostOf(url);
  if (host === null) return undefined;
  const site = await siteNamed(db, host);
  if (site || !isThisMachine(host)) return site;
  // A laptop's address changes with every venue, so one site answers on all of them.
  const sites = await db.selectFrom('sites').selectAll().limit(2).execute();
  return sites.length === 1 ? sites[0] : siteNamed(db, LOCAL_HOST);
}

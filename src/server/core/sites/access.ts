import type { Db } from '#server/platform/database/tables.ts';
import { denial, requireAccount, rolesIn, type Viewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { hasModule, type Module } from '#shared/site.ts';
import { readEditionSettings, readSiteSettings } from './settings.ts';
import type { EditionSettings, SiteSettings } from './settings.ts';

export interface EditionContext {
  editionName: string;
  siteId: number;
  siteName: string;
  groupId: number;
  /** The site's host. */
  url: string;
  timezone: string;
  site: SiteSettings;
  edition: EditionSettings;
}

/** An edition with the site that it belongs to. */
export async function contextOf(db: Db, editionId: number): Promise<EditionContext> {
  const row = await db
    .selectFrom('editions')
    .innerJoin('containers', 'containers.id', 'editions.containerId')
    .innerJoin('sites', 'sites.id', 'containers.siteId')
    .select(['editions.name as editionName', 'siteId', 'sites.name as siteName', 'groupId', 'url'])
    .select(['timezone', 'sites.settings as site', 'editions.settings as edition'])
    .where('editions.id', '=', editionId)
    .executeTakeFirst();
  if (!row) throw new Refusal('error.unknown_edition', { id: editionId });
  return { ...row, site: readSiteSettings(row.site), edition: readEditionSettings(row.edition) };
}

/** The id of the viewer's account, if it has any role in the edition. */
export function requireMember(viewer: Viewer, editionId: number): number {
  if (rolesIn(viewer, editionId).length === 0) throw denial(viewer);
  return requireAccount(viewer).accountId;
}

/** Refuses unless the edition has one of these modules on. */
export async function requireModule(
  db: Db,
  editionId: number,
  ...anyOf: Module[]
): Promise<EditionContext> {
  const context = await contextOf(db, editionId);
  if (!hasModule(context.edition.modules, anyOf)) {
    throw new Refusal('error.module_off');
  }
  return context;
}

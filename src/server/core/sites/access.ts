import type { Db } from '#server/platform/database/tables.ts';
import type { Feature } from '#server/platform/feature.ts';
import {
  denial,
  requireAccount,
  rolesIn,
  type Viewer,
  type AccountViewer,
  type Gate,
} from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import { hasModule, type Module } from '#shared/site.ts';
import { readEditionSettings, readSiteSettings } from './settings.ts';
import type { EditionSettings, SiteSettings } from './settings.ts';

export interface EditionContext {
  editionName: string;
  /** What a link's path begins with, to name this edition. */
  base: string;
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
    .select(['containerId', 'timezone', 'sites.settings as site', 'editions.settings as edition'])
    .where('editions.id', '=', editionId)
    .executeTakeFirst();
  if (!row) throw new Refusal('error.unknown_edition', { id: editionId });
  const base = `/e/${row.containerId}/${editionId}`;
  return {
    ...row,
    base,
    site: readSiteSettings(row.site),
    edition: readEditionSettings(row.edition),
  };
}

/** Whether any of these modules is on. What needs none always is. */
export async function isSwitchedOn(
  db: Db,
  editionId: number,
  anyOf: readonly Module[] = [],
): Promise<boolean> {
  return anyOf.length === 0 || hasModule((await contextOf(db, editionId)).edition.modules, anyOf);
}

/** The one check before every field, route and export of an edition. */
export async function admit(
  db: Db,
  viewer: Viewer,
  editionId: number,
  { role, modules }: Gate,
  feature: Feature,
): Promise<AccountViewer> {
  const held = rolesIn(viewer, editionId);
  if (role === 'member' ? held.length === 0 : !can(held, role)) throw denial(viewer);
  const prepares = feature.preparedWhileOff && can(held, 'organise');
  if (!(await isSwitchedOn(db, editionId, modules ?? (prepares ? [] : feature.modules))))
    throw new Refusal('error.module_off');
  return requireAccount(viewer);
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

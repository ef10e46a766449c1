import { ownsHub } from '#server/core/accounts/owner.ts';
import { requirePictures } from '#server/core/files/site-pictures.ts';
import { contextOf, type EditionContext } from '#server/core/sites/access.ts';
import { readSiteSettings } from '#server/core/sites/settings.ts';
import { announceSetup } from '#server/door/roster/tickets/changes.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { OFFICE_LIMITS, siteInput, type SiteInput } from '#shared/office.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { localeAtSite, localeFor, offeredLocales, type Locale } from '#shared/texts/index.ts';
import { changeSite, editionsOfSite, runsSite } from './rights.ts';

export type SiteValues = Omit<SiteInput, 'askAgain'>;
export type PastPolicy = Omit<Tables['pastPolicies'], 'id' | 'siteId'>;

export interface SiteSetup {
  values: SiteValues;
  url: string;
  runsSite: boolean;
  ownsHub: boolean;
  policyVersion: string;
  pastPolicies: PastPolicy[];
  containers: { id: number; name: string }[];
  ticketTypes: { id: number; name: string; editionName: string }[];
}

function valuesOf({ site, siteName, timezone }: EditionContext): SiteValues {
  const policyIn = (locale: Locale): string =>
    Object.entries(site.policyTexts).find(([tag]) => localeFor(tag) === locale)?.[1] ?? '';
  const { defaultContainerId, defaultTicketTypeId } = site;
  const filled = Object.fromEntries(Object.entries(site).map(([key, value]) => [key, value ?? '']));
  return {
    ...(filled as { [Key in keyof typeof site]: NonNullable<(typeof site)[Key]> }),
    name: siteName,
    timezone,
    defaultContainerId,
    defaultTicketTypeId,
    langs: [...offeredLocales(site.langs)],
    defaultLang: localeAtSite(site, undefined),
    policyEnglish: policyIn('en-US'),
    policyItalian: policyIn('it'),
  };
}

async function choicesOf(
  db: Db,
  siteId: number,
  editionIds: number[],
): Promise<Pick<SiteSetup, 'containers' | 'ticketTypes'>> {
  const containers = db
    .selectFrom('containers')
    .select(['id', 'name'])
    .where('siteId', '=', siteId);
  const ticketTypes = db
    .selectFrom('ticketTypes')
    .innerJoin('editions', 'editions.id', 'ticketTypes.editionId')
    .select(['ticketTypes.id', 'ticketTypes.name', 'editions.name as editionName'])
    .where('editionId', 'in', editionIds);
  return {
    containers: await containers.orderBy('id').execute(),
    ticketTypes: await ticketTypes.orderBy('editionId').orderBy('ticketTypes.name').execute(),
  };
}

const editionIdsOf = async (db: Db, siteId: number): Promise<number[]> =>
  (await editionsOfSite(db, siteId)).map(({ id }) => id);

export async function siteSetup(
  { db }: Hub,
  viewer: Viewer,
  editionId: number,
): Promise<SiteSetup> {
  const context = await contextOf(db, editionId);
  const { siteId, url, site } = context;
  const runsIt = await runsSite(db, viewer, siteId);
  return {
    values: valuesOf(context),
    url,
    runsSite: runsIt,
    ownsHub: await ownsHub(db, viewer),
    policyVersion: site.policyVersion,
    pastPolicies: await db
      .selectFrom('pastPolicies')
      .select(['version', 'english', 'italian', 'url', 'replacedAt'])
      .where('siteId', '=', siteId)
      .orderBy('id', 'desc')
      .limit(OFFICE_LIMITS.pastPolicies)
      .execute(),
    ...(await choicesOf(db, siteId, runsIt ? await editionIdsOf(db, siteId) : [editionId])),
  };
}

async function checkChanges(
  db: Db,
  siteId: number,
  before: SiteValues,
  changes: Partial<SiteValues>,
): Promise<void> {
  const { langs, defaultLang } = { ...before, ...changes };
  if (!langs.includes(defaultLang)) throw new Refusal('error.default_language_off');
  const { mainLogo, alternativeLogo, favicon, appIcon, maskableIcon, screenshots = [] } = changes;
  const added = screenshots.filter((path) => !before.screenshots.includes(path));
  const logos = [mainLogo, alternativeLogo, favicon, appIcon, maskableIcon];
  await requirePictures(db, siteId, [...logos, ...added]);

  const { containers, ticketTypes } = await choicesOf(db, siteId, await editionIdsOf(db, siteId));
  const choices = [
    ['defaultContainerId', containers],
    ['defaultTicketTypeId', ticketTypes],
  ] as const;
  for (const [field, offered] of choices) {
    if (changes[field] && !offered.some(({ id }) => id === changes[field]))
      throw new Refusal('error.invalid_input', { field });
  }
}

const nextVersion = (version: string): string =>
  /^\d{1,9}$/.test(version) ? String(Number(version) + 1) : `${version}.1`;

/** Changes only the fields given, so that two people can work on different ones at once. */
export async function saveSite(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  input: unknown,
  was?: Edited['was'],
): Promise<void> {
  const editionIds = await changeSite(hub.db, viewer, editionId, async (db, context) => {
    const { askAgain, ...given } = parseOrRefuse(siteInput.partial(), input);
    const { siteId, site } = context;
    const before = valuesOf(context);
    const changes = mergeEdit(before, given, was);
    await checkChanges(db, siteId, before, changes);
    if (askAgain) {
      const { policyEnglish: english, policyItalian: italian, policyUrl: url } = before;
      const version = site.policyVersion;
      await db
        .insertInto('pastPolicies')
        .values({ siteId, version, english, italian, url, replacedAt: hub.clock() })
        .execute();
    }

    const { name, timezone, policyEnglish, policyItalian, ...rest } = { ...before, ...changes };
    const policies = Object.entries({ 'en-US': policyEnglish, it: policyItalian });
    const settings = JSON.stringify(
      {
        ...rest,
        policyTexts: Object.fromEntries(policies),
        policyVersion: askAgain ? nextVersion(site.policyVersion) : site.policyVersion,
      },
      (_key, value: unknown) => (value === '' ? undefined : value),
    );
    await db
      .updateTable('sites')
      .set({ name, timezone, settings: JSON.stringify(readSiteSettings(settings)) })
      .where('id', '=', siteId)
      .execute();
    return editionIdsOf(db, siteId);
  });
  // Stations keep the time zone.
  for (const id of editionIds) announceSetup(hub, id);
}

import { inventPages } from './pages.ts';
import type { Hub } from '#server/platform/hub.ts';
import { DAY, dayOf } from '#shared/time.ts';
import { contextOf } from '#server/core/sites/access.ts';
import { insertEdition } from '#server/core/sites/create-event.ts';
import type { SiteSettings } from '#server/core/sites/settings.ts';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">
  <rect width="64" height="64" rx="16" fill="#3b4fd8"/>
  <path d="M20 20h24M20 32h13M20 44h24" stroke="#fff" stroke-width="7" stroke-linecap="round"/>
  <circle cx="44" cy="32" r="4" fill="#5eead4"/>
</svg>`;

/** A logo, somewhere to turn for help, next year's edition and two pages. */
export async function inventSites(hub: Hub, editionId: number): Promise<void> {
  const { db } = hub;
  const { siteId, site, timezone } = await contextOf(db, editionId);
  const logo = `data:image/svg+xml;base64,${btoa(LOGO)}`;
  const settings: SiteSettings = {
    ...site,
    shortName: 'Esempio',
    mainLogo: logo,
    favicon: logo,
    firstPartyAnalytics: true,
    supportEmail: 'help@example.com',
    ticketUrl: 'https://tickets.example.com',
  };
  await db
    .updateTable('sites')
    .set({ settings: JSON.stringify(settings) })
    .where('id', '=', siteId)
    .execute();

  const { containerId } = await db
    .selectFrom('editions')
    .select('containerId')
    .where('id', '=', editionId)
    .executeTakeFirstOrThrow();
  const inDays = (days: number): string => dayOf(hub.clock() + days * DAY, timezone);
  const startsOn = inDays(364);
  const nextId = await insertEdition(db, containerId, `Esempio Conf ${startsOn.slice(0, 4)}`);
  await db
    .updateTable('editions')
    .set({ startsOn, endsOn: inDays(365) })
    .where('id', '=', nextId)
    .execute();

  await inventPages(hub, editionId);
}

import type { TFunction } from 'i18next';
import { withoutPort } from '#server/core/sites/hosts.ts';
import { readSiteSettings } from '#server/core/sites/settings.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { isLoopback } from '#shared/network.ts';
import { DEFAULT_LOCALE, localeFor, type Locale } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';

/** The site that a mail comes from, and the language of the person that it goes to. */
export interface Letterhead {
  siteName: string;
  host: string;
  color: string;
  supportEmail: string | null;
  locale: Locale;
  t: TFunction;
}

/** `asked` is the language of the screen that caused the mail. The account's own comes first. */
export async function letterheadFor(
  db: Db,
  siteId: number,
  to: string,
  asked?: string | null,
): Promise<Letterhead> {
  const site = await db
    .selectFrom('sites')
    .leftJoin('accounts', (join) =>
      join.onRef('accounts.groupId', '=', 'sites.groupId').on('email', '=', to.toLowerCase()),
    )
    .select(['name', 'url', 'settings', 'locale'])
    .where('sites.id', '=', siteId)
    .executeTakeFirstOrThrow();
  const { primaryColor: color, supportEmail, defaultLang } = readSiteSettings(site.settings);
  const locale =
    localeFor(site.locale) ?? localeFor(asked) ?? localeFor(defaultLang) ?? DEFAULT_LOCALE;
  const { t } = createTranslator(locale);
  return { siteName: site.name, host: site.url, color, supportEmail, locale, t };
}

/** The first site whose accounts are this group's. */
export async function siteOfGroup(db: Db, groupId: number): Promise<number> {
  const sites = db.selectFrom('sites').select('id').where('groupId', '=', groupId);
  return (await sites.orderBy('id').executeTakeFirstOrThrow()).id;
}

export const isLocalHost = (host: string): boolean => isLoopback(withoutPort(host));

/** Where a site's links lead. It is never taken from a request, whose sender chooses its headers. */
export function originOf({ listener }: Hub, host: string): string {
  if (!isLocalHost(host)) return `https://${host}`;
  const port = listener && host === withoutPort(host) ? `:${listener.port}` : '';
  return `${listener?.secure ? 'https' : 'http'}://${host}${port}`;
}

import { createContext } from 'react';
import { useProvided } from '#renderer/ui/use-provided.ts';
import { hasModule, type Module, type Site } from '#shared/site.ts';
import { tagsOf } from '#shared/tracking.ts';
import type { SiteQuery } from './site.generated.ts';

/** Null for an unknown host, and for a site with no edition to show. */
export function toSite({ getMSite: site }: SiteQuery): Site | null {
  const container = site?.DefaultEventContainer;
  const edition = container?.CurrentEdition;
  if (!site || !container || !edition) return null;
  const { PlatformSettings: look, Logos: logos, Tracking: tracking } = site;
  const style = look.PlatformStyle;
  return {
    id: site.Id,
    name: site.Name,
    shortName: site.ShortName,
    groupId: site.IdEmsGroup,
    timezone: site.Timezone,
    primaryColor: look.PrimaryColor,
    secondaryColor: look.SecondaryColor,
    themeColor: site.ThemeColor,
    scheme: style === 'light' || style === 'dark' ? style : undefined,
    defaultLang: look.DefaultLang,
    langs: site.Langs,
    claim: look.Claim,
    mainLogo: logos.MainLogo,
    alternativeLogo: logos.AlternativeLogo,
    favicon: logos.Favicon,
    appIcon: logos.AppIcon,
    customCss: look.CustomCss,
    platformCss: look.PlatformCss,
    firstPartyAnalytics: tracking.FirstPartyAnalytics,
    serverSideTracking: tracking.ServerSideTracking,
    tags: tagsOf({
      idGoogleAnalytics: tracking.IdGoogleAnalytics,
      idGoogleAnalytics4: tracking.IdGoogleAnalytics4,
      idFacebook: tracking.IdFacebook,
      idLinkedin: tracking.IdLinkedin,
    }),
    supportEmail: site.SupportEmail,
    ticketUrl: site.TicketUrl,
    hasOtherEditions: site.EventContainers.flatMap(({ Editions }) => Editions).length > 1,
    containerId: container.Id,
    editionId: edition.Id,
    editionName: edition.Name,
    startsOn: edition.StartDate,
    endsOn: edition.EndDate,
    modules: edition.Modules,
    userFields: edition.UserFields,
    defaultHome: edition.DefaultHome,
    textOverrides: edition.PlatformI18NOverride,
  };
}

export const SiteContext = createContext<Site | null>(null);
export const useSite = (): Site => useProvided(SiteContext);

/**
 * Whether the edition has any of these modules on.
 * @public
 */
export const useModule = (...anyOf: Module[]): boolean => hasModule(useSite().modules, anyOf);

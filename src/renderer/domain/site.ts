import { createContext } from 'react';
import { useProvided } from '#renderer/ui/use-provided.ts';
import type { SiteQuery } from '#shared/generated/graphql.ts';
import type { Site } from '#shared/site.ts';

/** Null for an unknown host, and for a site with no edition to show. */
export function toSite({ getMSite: site }: SiteQuery): Site | null {
  const edition = site?.DefaultEventContainer?.CurrentEdition;
  if (!site || !edition) return null;
  const { PrimaryColor, PlatformStyle, DefaultLang, Claim } = site.PlatformSettings;
  return {
    name: site.Name,
    groupId: site.IdEmsGroup,
    timezone: site.Timezone,
    primaryColor: PrimaryColor,
    scheme: PlatformStyle === 'light' || PlatformStyle === 'dark' ? PlatformStyle : undefined,
    defaultLang: DefaultLang,
    claim: Claim,
    editionId: edition.Id,
    editionName: edition.Name,
  };
}

export const SiteContext = createContext<Site | null>(null);
export const useSite = (): Site => useProvided(SiteContext);

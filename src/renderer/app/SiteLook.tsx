import { useLayoutEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost } from '#renderer/domain/host.ts';
import { chosenLocale } from '#renderer/domain/locale.ts';
import { useSiteCssIsOff } from '#renderer/domain/site-control.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useIsSignedIn } from '#renderer/domain/tokens.ts';
import { overrideTexts } from '#renderer/domain/translator.ts';
import { FOYER_ICON } from '#renderer/ui/Logo.tsx';
import { DEFAULT_ICON_PATH, MANIFEST_PATH } from '#shared/site.ts';
import { localeAtSite } from '#shared/texts/index.ts';

/** The site's language, texts, icons and styles. React moves the tags into the head. */
export function SiteLook(): ReactNode {
  const { i18n } = useTranslation();
  const { app } = useHost();
  const isSignedIn = useIsSignedIn() && app?.mode !== 'kiosk';
  const site = useSite();
  const withCss = !useSiteCssIsOff();
  const locale = localeAtSite(site, chosenLocale());

  useLayoutEffect(() => void (document.title = site.name), [site.name]);
  useLayoutEffect(() => {
    overrideTexts(site.textOverrides);
    void i18n.changeLanguage(locale);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the instance is wrapped anew at each change of language
  }, [locale, JSON.stringify(site.textOverrides)]);

  return (
    <>
      <link rel="icon" href={site.favicon ?? FOYER_ICON} />
      {!app && (
        <>
          <link rel="manifest" href={MANIFEST_PATH} />
          <link rel="apple-touch-icon" href={site.appIcon ?? DEFAULT_ICON_PATH} />
          <meta name="apple-mobile-web-app-title" content={site.shortName ?? site.name} />
          <meta name="theme-color" content={site.themeColor ?? site.primaryColor} />
        </>
      )}
      {withCss && site.customCss && <style>{site.customCss}</style>}
      {withCss && site.platformCss && isSignedIn && <style>{site.platformCss}</style>}
    </>
  );
}

import { useQuery } from '@apollo/client/react';
import { Container } from '@mantine/core';
import { Signpost } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost } from '#renderer/domain/host.ts';
import { HubAddress } from '#renderer/domain/HubAddress.tsx';
import { chosenLocale } from '#renderer/domain/locale.ts';
import { SiteContext, toSite } from '#renderer/domain/site.ts';
import { useIsSignedIn } from '#renderer/domain/tokens.ts';
import { Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Theme } from '#renderer/ui/Theme.tsx';
import { SiteDocument } from '#shared/generated/graphql.ts';
import { localeFor } from '#shared/texts/index.ts';

/** Looks the site up by host and dresses everything inside in its colours. */
export function SiteGate({ children }: { children: ReactNode }): ReactNode {
  const { t, i18n } = useTranslation();
  const { siteUrl, knownSite, app } = useHost();
  const isLoggedIn = useIsSignedIn() && app?.mode !== 'kiosk';
  const query = useQuery(SiteDocument, {
    variables: { url: siteUrl, isLoggedIn },
    fetchPolicy: 'cache-and-network',
  });
  const data = query.data ?? query.previousData;
  const fetched = useMemo(() => data && toSite(data), [data]);
  const site = fetched ?? knownSite;

  useEffect(() => {
    if (fetched) app?.call('app.rememberSite', fetched).catch(() => null);
  }, [app, fetched]);

  useEffect(() => {
    if (!site) return;
    document.title = site.name;
    const locale = chosenLocale() ?? localeFor(site.defaultLang);
    if (locale) void i18n.changeLanguage(locale);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the instance is wrapped anew at each change of language
  }, [site?.name, site?.defaultLang]);

  function content(): ReactNode {
    if (site) return <SiteContext value={site}>{children}</SiteContext>;
    if (data)
      return (
        <Notice
          page
          icon={Signpost}
          title={t('app.courtesy.title')}
          text={t('app.courtesy.text')}
        />
      );
    return query.error ? (
      <>
        {app?.joinedTo && app.mode === 'desk' && (
          <Container size={560} pt="md">
            <HubAddress />
          </Container>
        )}
        <Failure error={query.error} onRetry={query.refetch} />
      </>
    ) : (
      <LoadingScreen />
    );
  }

  return (
    <Theme primaryColor={site?.primaryColor} scheme={site?.scheme}>
      {content()}
    </Theme>
  );
}

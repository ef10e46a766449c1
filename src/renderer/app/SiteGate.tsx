import { Container } from '@mantine/core';
import { Signpost } from 'lucide-react';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost } from '#renderer/domain/host.ts';
import { HubAddress } from '#renderer/domain/HubAddress.tsx';
import { SiteContext } from '#renderer/domain/site.ts';
import { Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { LogoContext } from '#renderer/ui/Logo.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Theme } from '#renderer/ui/Theme.tsx';
import type { EditionHistory } from './edition-history.ts';
import { ReloadBanner } from './ReloadBanner.tsx';
import { SiteLook } from './SiteLook.tsx';
import { useSiteLookup } from './use-site-lookup.ts';

/** No route has it, so once the host is known it leads to the sign-in page. */
const COURTESY_PATH = '/courtesy';

interface Props {
  address: EditionHistory;
  children: ReactNode;
}

/** Looks the site up by host and dresses everything inside in its colours. */
export function SiteGate({ address, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { app } = useHost();
  const choice = useSyncExternalStore(address.subscribe, address.choice);
  const { site, error, hasChanged, retry } = useSiteLookup(choice);

  useEffect(() => {
    if (site === null && !app) address.history.replace(COURTESY_PATH);
  }, [site, app, address]);

  function content(): ReactNode {
    if (site)
      return (
        // No screen keeps its state from one edition to the next.
        <SiteContext key={site.editionId} value={site}>
          <SiteLook />
          <LogoContext value={site}>{children}</LogoContext>
        </SiteContext>
      );
    if (site === null)
      return (
        <Notice
          page
          icon={Signpost}
          title={t('app.courtesy.title')}
          text={t('app.courtesy.text')}
        />
      );
    return error ? (
      <>
        {app?.joinedTo && app.mode === 'desk' && (
          <Container size={560} pt="md">
            <HubAddress />
          </Container>
        )}
        <Failure error={error} onRetry={retry} />
      </>
    ) : (
      <LoadingScreen />
    );
  }

  return (
    <Theme
      primaryColor={site?.primaryColor}
      secondaryColor={site?.secondaryColor}
      scheme={site?.scheme}
    >
      {content()}
      <ReloadBanner siteChanged={hasChanged} />
    </Theme>
  );
}

import { useQuery } from '@apollo/client/react';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KioskAlerts } from '#renderer/domain/KioskAlerts.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { KioskSettingsDocument } from '#shared/generated/graphql.ts';
import { OptionsForm } from './OptionsForm.tsx';
import { PinPanel } from './PinPanel.tsx';

export default function KioskOptionsPage(): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const query = useQuery(KioskSettingsDocument, {
    variables: { editionId },
    fetchPolicy: 'no-cache',
  });
  const settings = (query.data ?? query.previousData)?.kioskSettings;
  if (!settings)
    return query.error ? (
      <Failure error={query.error} onRetry={query.refetch} />
    ) : (
      <LoadingScreen />
    );

  const reload = (): void => void query.refetch().catch(() => null);
  return (
    <Page title={t('app.menu.kiosk')} text={t('kiosk.options.text')} width={760}>
      <Stack>
        <KioskAlerts />
        <PinPanel hasPin={settings.hasPin} onSaved={reload} />
        <OptionsForm settings={settings} onSaved={reload} />
      </Stack>
    </Page>
  );
}

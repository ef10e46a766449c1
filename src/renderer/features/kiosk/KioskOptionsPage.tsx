import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { KioskAlerts } from '#renderer/domain/KioskAlerts.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { KioskSettingsDocument } from './operations.generated.ts';
import { OptionsForm } from './OptionsForm.tsx';
import { PinPanel } from './PinPanel.tsx';

export default function KioskOptionsPage(): ReactNode {
  const { t } = useTranslation();
  const query = useRead(KioskSettingsDocument, {});
  const settings = query.data?.kioskSettings;
  if (!settings) return <Waiting {...query} />;
  return (
    <Page title={t('app.menu.kiosk')} text={t('kiosk.options.text')} width={760}>
      <Stack>
        <KioskAlerts />
        <PinPanel hasPin={settings.hasPin} />
        <OptionsForm settings={settings} />
      </Stack>
    </Page>
  );
}

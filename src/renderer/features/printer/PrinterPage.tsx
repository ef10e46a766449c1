import { notifications } from '@mantine/notifications';
import { Laptop } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost } from '#renderer/domain/host.ts';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { PrinterForm } from './PrinterForm.tsx';

export default function PrinterPage(): ReactNode {
  const { t } = useTranslation();
  const { app } = useHost();
  if (!app)
    return (
      <Notice icon={Laptop} title={t('printer.needsApp.title')} text={t('printer.needsApp.text')} />
    );
  return (
    <Page title={t('printer.title')} text={t('printer.text')} width={680}>
      <PrinterForm
        app={app}
        saveLabel={t('app.save')}
        onSaved={() => notifications.show({ message: t('printer.saved') })}
      />
    </Page>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#renderer/ui/Page.tsx';
import { GuestListImport } from './GuestListImport.tsx';

export default function ImportPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('guestList.title')} text={t('guestList.text')} width={1000}>
      <GuestListImport />
    </Page>
  );
}

import { Alert } from '@mantine/core';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Goes above what is shown from the device's own copy. */
export function StaleNote(): ReactNode {
  const { t } = useTranslation();
  return (
    <Alert color="yellow" icon={<CloudOff />} mb="md">
      {t('app.stale')}
    </Alert>
  );
}

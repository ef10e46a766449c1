import { Center, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function LoadingScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <Center component="output" h="80dvh" aria-label={t('app.loading')}>
      <Loader size="lg" />
    </Center>
  );
}

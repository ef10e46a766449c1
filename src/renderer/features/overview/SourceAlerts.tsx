import { Alert, Anchor } from '@mantine/core';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useSourceStates } from '#renderer/domain/use-source-states.ts';

export function SourceAlerts(): ReactNode {
  const { t } = useTranslation();
  return useSourceStates().map(({ id, title, level, text }) => (
    <Alert
      key={id}
      color={level === 'ok' ? 'gray' : 'red'}
      role={level === 'ok' ? 'note' : 'alert'}
      icon={<RefreshCw />}
    >
      <b>{`${title}.`}</b> {text}{' '}
      <Anchor component={Link} to="/admin/guests/sources" inherit underline="always">
        {t('sources.title')}
      </Anchor>
    </Alert>
  ));
}

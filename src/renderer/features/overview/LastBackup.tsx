import { Alert, Anchor, Text } from '@mantine/core';
import { DatabaseBackup } from 'lucide-react';
import { Duration } from 'luxon';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

interface Props {
  ageMinutes: number | null;
  isCurrent: boolean;
  trouble: string | null;
}

export function LastBackup({ ageMinutes, isCurrent, trouble }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const age = Duration.fromObject(
    { minutes: Math.max(1, ageMinutes ?? 0) },
    { locale: i18n.language },
  );
  const why = trouble === 'error.hub_damaged' ? 'damaged' : 'failed';
  return (
    <Alert
      color={trouble ? 'red' : 'gray'}
      icon={<DatabaseBackup />}
      role={trouble ? 'alert' : 'note'}
    >
      <Text size="sm">
        {trouble && <b>{t(`overview.backup.${why}`)} </b>}
        {ageMinutes === null
          ? t('overview.backup.none')
          : t('overview.backup.age', { age: age.rescale().toHuman() })}{' '}
        {isCurrent && t('overview.backup.current')}{' '}
        <Anchor component={Link} to="/admin/backups" inherit underline="always">
          {t('app.menu.backups')}
        </Anchor>
      </Text>
    </Alert>
  );
}

export function OpenRestore(): ReactNode {
  const { t } = useTranslation();
  return (
    <Alert color="yellow" icon={<DatabaseBackup />} role="note">
      <Text size="sm">
        {t('overview.backup.restored')}{' '}
        <Anchor component={Link} to="/admin/backups" c="inherit" inherit underline="always">
          {t('app.menu.backups')}
        </Anchor>
      </Text>
    </Alert>
  );
}

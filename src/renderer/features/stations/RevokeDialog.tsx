import { Alert, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import type { WatchedStation } from '#renderer/domain/station-watch.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { RevokeStationDocument } from './operations.generated.ts';

interface Props {
  station: WatchedStation;
  isOwn: boolean;
  onClose: () => void;
}

export function RevokeDialog({ station, isOwn, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  async function revoke(): Promise<void> {
    await write(RevokeStationDocument, { id: station.id });
  }
  const unsent = station.report?.unsent ?? 0;
  const warnings = [
    isOwn && t('stations.warnOwn'),
    unsent > 0 && t('stations.warnBacklog', { count: unsent }),
    station.state === 'offline' && t('stations.warnOffline'),
  ].filter((warning) => warning !== false);
  return (
    <FormDialog
      destructive
      title={t('stations.revokeOne', { name: station.name })}
      verb={t('stations.revoke')}
      onSubmit={revoke}
      onClose={onClose}
    >
      <Text size="sm">{t('stations.revokeText')}</Text>
      {warnings.map((warning) => (
        <Alert key={warning} color="yellow" icon={<TriangleAlert />}>
          {warning}
        </Alert>
      ))}
    </FormDialog>
  );
}

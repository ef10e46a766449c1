import { Ban, Cloud, CloudOff, Eraser, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '#renderer/ui/StatusChip.tsx';
import type { WatchedStation } from './station-watch.ts';

const ICONS = {
  online: Cloud,
  offline: CloudOff,
  'never-seen': Hourglass,
  revoked: Ban,
  wiped: Eraser,
};

export function StationStateChip({ state }: Pick<WatchedStation, 'state'>): ReactNode {
  const { t } = useTranslation();
  return (
    <StatusChip
      icon={ICONS[state]}
      text={t(`stations.state.${state}`)}
      trouble={state === 'offline'}
    />
  );
}

import { Group, Progress, Text } from '@mantine/core';
import { Cloud, CloudOff, Printer, TriangleAlert } from 'lucide-react';
import { type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ScannerStatus } from '#renderer/domain/scanner/ScannerStatus.tsx';
import { StatusChip } from '#renderer/ui/StatusChip.tsx';
import type { DeskOverview } from '#shared/desk.ts';
import { isTrouble } from '#shared/printing.ts';
import classes from './Desk.module.css';

export function StatusBar({
  overview,
  unreachable,
}: {
  overview: DeskOverview | undefined;
  unreachable: boolean;
}): ReactNode {
  const { t } = useTranslation();

  const { attendance, station } = overview ?? {};
  const online = !unreachable && (station?.online ?? true);
  function hubText(): string {
    if (!online)
      return station ? t('desk.status.offline', { count: station.unsent }) : t('desk.status.noHub');
    return station?.rosterLoading ? t('desk.status.loading') : t('desk.status.online');
  }
  function printerText(): string {
    if (!station) return t('desk.status.noPrinter');
    const { state, virtual } = station.printer;
    return virtual && state === 'ready' ? t('printer.virtual') : t(`printer.state.${state}`);
  }

  return (
    <Group
      component="section"
      aria-label={t('desk.status.label')}
      className={classes.status}
      gap="xs"
      mih={36}
    >
      {attendance && (
        <Group gap="sm" mr="auto" wrap="nowrap">
          <Text fw={700}>{t('desk.status.attendance', { ...attendance })}</Text>
          <Progress
            w={120}
            value={Math.min(100, (100 * attendance.checkedIn) / (attendance.expected || 1))}
            aria-label={t('desk.search.checkedIn')}
          />
        </Group>
      )}
      <ScannerStatus />
      {overview && (
        <StatusChip
          icon={Printer}
          trouble={Boolean(station && isTrouble(station.printer.state))}
          text={printerText()}
        />
      )}
      <StatusChip icon={online ? Cloud : CloudOff} trouble={!online} text={hubText()} />
      {station && station.rejected > 0 && (
        <StatusChip
          icon={TriangleAlert}
          trouble
          text={t('desk.status.rejected', { count: station.rejected })}
        />
      )}
    </Group>
  );
}

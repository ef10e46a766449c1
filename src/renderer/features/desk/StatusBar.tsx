import { Group, Paper, Progress, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { Cloud, CloudOff, Printer, ScanLine, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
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
  // A scanner is a keyboard, and types into whichever window is in front.
  const [focused, setFocused] = useState(document.hasFocus());
  useWindowEvent('focus', () => setFocused(true));
  useWindowEvent('blur', () => setFocused(false));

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
      <Chip
        icon={ScanLine}
        trouble={!focused}
        text={focused ? t('desk.status.listening') : t('desk.status.notInFront')}
      />
      {overview && (
        <Chip
          icon={Printer}
          trouble={Boolean(station && isTrouble(station.printer.state))}
          text={printerText()}
        />
      )}
      <Chip icon={online ? Cloud : CloudOff} trouble={!online} text={hubText()} />
      {station && station.rejected > 0 && (
        <Chip
          icon={TriangleAlert}
          trouble
          text={t('desk.status.rejected', { count: station.rejected })}
        />
      )}
    </Group>
  );
}

function Chip({
  icon: Icon,
  text,
  trouble,
}: {
  icon: LucideIcon;
  text: string;
  trouble: boolean;
}): ReactNode {
  return (
    <Paper
      component="output"
      withBorder
      radius="xl"
      px="sm"
      py={5}
      bg={trouble ? 'yellow.4' : undefined}
      c={trouble ? 'black' : undefined}
    >
      <Group gap={6} wrap="nowrap">
        <Icon size={16} style={{ flex: 'none' }} />
        <Text size="sm" fw={trouble ? 700 : 500}>
          {text}
        </Text>
      </Group>
    </Paper>
  );
}

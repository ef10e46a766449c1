import { Alert, Group, NativeSelect, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { CloudOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { explain } from '#shared/texts/index.ts';
import { SECOND } from '#shared/time.ts';
import { Arrivals } from './Arrivals.tsx';
import { Rooms, TicketTypes } from './Meters.tsx';
import { NoShows } from './NoShows.tsx';
import { DashboardDocument } from './operations.generated.ts';
import { ReportButtons } from './ReportButtons.tsx';
import { StationRates } from './StationRates.tsx';

export default function DashboardPage(): ReactNode {
  const { t, i18n } = useTranslation();
  const [day, setDay] = useState<string>();
  const { data, error, reload } = useRead(
    DashboardDocument,
    { day },
    { poll: 5 * SECOND, keepsLast: true },
  );
  const dashboard = data?.dashboard;
  if (!dashboard) return <Waiting error={error} reload={reload} />;

  const { checkedIn, expected, noShows } = dashboard.total;
  const share = expected === 0 ? 0 : (expected - noShows) / expected;
  const calendar = new Intl.DateTimeFormat(i18n.language, { timeZone: 'UTC', dateStyle: 'full' });
  const days = [...new Set([...dashboard.days, dashboard.day])].toSorted();
  const figures = [
    ['checkedIn', checkedIn.toLocaleString(i18n.language)],
    ['expected', expected.toLocaleString(i18n.language)],
    ['noShows', noShows.toLocaleString(i18n.language)],
    ['turnout', share.toLocaleString(i18n.language, { style: 'percent' })],
  ] as const;

  return (
    <Page title={t('app.menu.dashboard')} text={t('dashboard.text')} width={1200}>
      <Stack>
        {Boolean(error) && (
          <Alert color="yellow" icon={<CloudOff />} title={t('dashboard.stale')}>
            {explain(t, refusalOf(error))}
          </Alert>
        )}
        <Group>
          <NativeSelect
            aria-label={t('field.day')}
            data={days.map((value) => ({ value, label: calendar.format(Date.parse(value)) }))}
            value={dashboard.day}
            onChange={({ target }) => setDay(target.value)}
          />
          {dashboard.visitors > checkedIn && (
            <Text size="sm">{t('dashboard.visitors', { visitors: dashboard.visitors })}</Text>
          )}
        </Group>
        <SimpleGrid component="dl" cols={{ base: 2, sm: 4 }} m={0}>
          {figures.map(([name, figure]) => (
            <Paper key={name} withBorder p="md">
              <Text component="dt" size="sm" c="dimmed">
                {t(`dashboard.figure.${name}`)}
              </Text>
              <Text component="dd" fz={32} fw={700} lh={1.2}>
                {figure}
              </Text>
            </Paper>
          ))}
        </SimpleGrid>
        <Arrivals dashboard={dashboard} />
        <SimpleGrid cols={{ base: 1, md: 3 }}>
          <TicketTypes types={dashboard.byType} />
          <Rooms rooms={dashboard.rooms} />
          <StationRates />
        </SimpleGrid>
        <Group>
          <ReportButtons />
          <ExportMenu table="scans" label={t('dashboard.exportScans')} />
        </Group>
        <NoShows count={noShows} day={dashboard.day} />
      </Stack>
    </Page>
  );
}

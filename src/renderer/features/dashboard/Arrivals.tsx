import '@mantine/charts/styles.css';
import { BarChart } from '@mantine/charts';
import { Group, Switch, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#renderer/domain/site.ts';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import type { DashboardQuery } from './operations.generated.ts';

interface Props {
  dashboard: DashboardQuery['dashboard'];
}

export function Arrivals({ dashboard }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const { timezone: timeZone } = useSite();
  const [asTable, setAsTable] = useState(false);
  const clock = new Intl.DateTimeFormat(i18n.language, { timeZone, timeStyle: 'short' });
  const slots = dashboard.arrivals.map(({ from, arrivals }) => ({
    time: clock.format(Date.parse(from)),
    arrivals,
  }));
  const total = slots.reduce((sum, { arrivals }) => sum + arrivals, 0);
  const [peak] = slots.toSorted((a, b) => b.arrivals - a.arrivals);
  const summary = peak
    ? t('dashboard.arrivals.summary', { count: total, time: peak.time, peak: peak.arrivals })
    : t('dashboard.arrivals.none');

  return (
    <Panel title={t('dashboard.arrivals.title')} hint={summary}>
      <Group justify="flex-end" mb="md">
        {peak && (
          <Switch
            label={t('dashboard.arrivals.asTable')}
            checked={asTable}
            onChange={({ target }) => setAsTable(target.checked)}
          />
        )}
      </Group>
      {peak && asTable && (
        <PagedTable
          head={[t('dashboard.arrivals.from'), t('dashboard.arrivals.title')]}
          rows={slots.map(({ time, arrivals }) => [time, arrivals.toLocaleString(i18n.language)])}
          total={slots.length}
        />
      )}
      {peak && !asTable && (
        <BarChart
          aria-hidden
          accessibilityLayer={false}
          h={240}
          data={slots}
          dataKey="time"
          series={[{ name: 'arrivals', label: t('dashboard.arrivals.title'), color: 'brand.5' }]}
          maxBarWidth={64}
          textColor="var(--mantine-color-dimmed)"
          yAxisProps={{ allowDecimals: false, width: 48 }}
          valueFormatter={(value) => value.toLocaleString(i18n.language)}
        />
      )}
      <Text size="xs" c="dimmed" mt="xs">
        {t('dashboard.arrivals.hint')}
      </Text>
    </Panel>
  );
}

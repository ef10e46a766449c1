import '@mantine/charts/styles.css';
import { AreaChart, BarChart } from '@mantine/charts';
import { Switch, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { DAY } from '#shared/time.ts';

const MOST_DAYS = 366;

interface DayCount {
  day: string;
  count: number;
}

interface Props {
  name: 'registrations' | 'arrivals' | 'newUsers' | 'pageViews';
  /** Oldest first. A day may come more than once, or not at all. */
  counts: DayCount[];
  /** Show the total so far, not each day's own count. */
  running?: boolean;
}

export const total = (counts: { count: number }[]): number =>
  counts.reduce((sum, { count }) => sum + count, 0);

function everyDay(counts: DayCount[], running: boolean): { at: number; count: number }[] {
  const byDay = Map.groupBy(counts, ({ day }) => Date.parse(day));
  const days: { at: number; count: number }[] = [];
  const last = Math.max(...byDay.keys());
  for (let at = Math.min(...byDay.keys()); at <= last; at += DAY) {
    const before = running ? (days.at(-1)?.count ?? 0) : 0;
    days.push({ at, count: before + total(byDay.get(at) ?? []) });
  }
  return days.slice(-MOST_DAYS);
}

export function DayChart({ name, counts, running = false }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const [asTable, setAsTable] = useState(false);
  const title = t(`overview.${name}.title`);
  const calendar = new Intl.DateTimeFormat(i18n.language, {
    timeZone: 'UTC',
    day: 'numeric',
    month: 'short',
  });
  const data = everyDay(counts, running).map(({ at, count }) => ({
    day: calendar.format(at),
    count,
  }));
  const chart = {
    'aria-hidden': true,
    accessibilityLayer: false,
    h: 200,
    data,
    dataKey: 'day',
    series: [{ name: 'count', label: title, color: 'brand.5' }],
    textColor: 'var(--mantine-color-dimmed)',
    yAxisProps: { allowDecimals: false, width: 52 },
    valueFormatter: (value: number) => value.toLocaleString(i18n.language),
  };

  function figure(): ReactNode {
    if (asTable) {
      const rows = data.map(({ day, count }) => [day, chart.valueFormatter(count)]);
      return <PagedTable head={[t('field.day'), title]} rows={rows} total={rows.length} />;
    }
    if (running && data.length > 1)
      return <AreaChart {...chart} withDots={false} curveType="linear" />;
    return <BarChart {...chart} maxBarWidth={64} />;
  }

  return (
    <Panel title={title} hint={t(`overview.${name}.hint`)}>
      {data.length === 0 ? (
        <Text size="sm" py="xl" ta="center">
          {t(`overview.${name}.none`)}
        </Text>
      ) : (
        <>
          {figure()}
          <Switch
            mt="sm"
            label={t('dashboard.arrivals.asTable')}
            checked={asTable}
            onChange={({ target }) => setAsTable(target.checked)}
          />
        </>
      )}
    </Panel>
  );
}

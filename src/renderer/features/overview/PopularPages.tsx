import { Group, Progress, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import type { OverviewQuery } from './operations.generated.ts';

/** The parts of the app, by the first word of their routes. */
const PARTS = {
  programme: ['timetable', 'rooms', 'live'],
  talks: ['speech'],
  agenda: ['my-agenda'],
  expo: ['expo', 'benefit'],
  jobs: ['jobs'],
  people: ['people', 'contacts'],
  chat: ['chat', 'appointment', 'videochat'],
  news: ['notifications', 'notification', 'push'],
  pages: ['page', ''],
  profile: ['user', 'onboarding'],
  staff: ['admin', 'ticket', 'setup'],
} as const satisfies Record<string, readonly string[]>;
type Part = keyof typeof PARTS;

function partOf(route: string): Part | 'other' {
  const word = route.split('/')[1];
  const parts = Object.keys(PARTS) as Part[];
  return parts.find((part) => PARTS[part].some((known) => known === word)) ?? 'other';
}

export function PopularPages({ views }: { views: OverviewQuery['pageViews'] }): ReactNode {
  const { t, i18n } = useTranslation();
  const parts = [...Map.groupBy(views, ({ route }) => partOf(route))]
    .map(([part, rows]) => ({ part, count: rows.reduce((sum, row) => sum + row.views, 0) }))
    .toSorted((a, b) => b.count - a.count);
  const [top] = parts;
  if (!top) return null;
  return (
    <Panel title={t('overview.popular')}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="sm">
        {parts.map(({ part, count }) => (
          <div key={part}>
            <Group justify="space-between" mb={4}>
              <Text size="sm">{t(`overview.parts.${part}`)}</Text>
              <Text size="sm" fw={600}>
                {count.toLocaleString(i18n.language)}
              </Text>
            </Group>
            <Progress aria-hidden value={(100 * count) / top.count} />
          </div>
        ))}
      </SimpleGrid>
    </Panel>
  );
}

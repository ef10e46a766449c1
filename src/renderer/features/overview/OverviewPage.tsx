import { useApolloClient } from '@apollo/client/react';
import { SimpleGrid, Stack } from '@mantine/core';
import { useCallback, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '#renderer/domain/api.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Counts } from '#renderer/ui/Counts.tsx';
import { ErrorAlert, Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { usePolled } from '#renderer/ui/use-polled.ts';
import { OverviewDocument } from '#shared/generated/graphql.ts';
import { MINUTE } from '#shared/time.ts';
import { Checklist } from './Checklist.tsx';
import { DayChart, total } from './DayChart.tsx';
import { PopularPages } from './PopularPages.tsx';

export default function OverviewPage(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const load = useCallback(() => ask(client, OverviewDocument, { editionId }), [client, editionId]);
  const { value, error, reload } = usePolled(load, MINUTE);
  if (!value) return error ? <Failure error={error} onRetry={reload} /> : <LoadingScreen />;
  const { overview, checklist, pageViews } = value;

  return (
    <Page title={t('app.menu.overview')} text={t('overview.text')} width={1200}>
      <Stack>
        <ErrorAlert error={error} />
        <Checklist items={checklist} />
        <Counts
          counts={[
            { label: t('overview.registrations.title'), value: total(overview.registrations) },
            { label: t('overview.arrivals.title'), value: total(overview.arrivals) },
            { label: t('overview.newUsers.title'), value: total(overview.newUsers) },
            { label: t('overview.networking'), value: overview.networking },
          ]}
        />
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <DayChart name="registrations" counts={overview.registrations} running />
          <DayChart name="arrivals" counts={overview.arrivals} />
          <DayChart name="newUsers" counts={overview.newUsers} running />
          <DayChart
            name="pageViews"
            counts={pageViews.map(({ day, views }) => ({ day, count: views }))}
          />
        </SimpleGrid>
        <PopularPages views={pageViews} />
      </Stack>
    </Page>
  );
}

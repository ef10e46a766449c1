import { useQuery } from '@apollo/client/react';
import { SimpleGrid } from '@mantine/core';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pending } from '#renderer/domain/PagedList.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { ExpoVotingsDocument } from '#shared/generated/graphql.ts';
import { SECOND } from '#shared/time.ts';
import { VotingPanel } from './voting/VotingPanel.tsx';

export default function VotingAdminPage(): ReactNode {
  const { t } = useTranslation();
  const { data, previousData, error, refetch } = useQuery(ExpoVotingsDocument, {
    variables: { editionId: useSite().editionId },
    fetchPolicy: 'cache-and-network',
    pollInterval: 10 * SECOND,
    skipPollAttempt: () => document.hidden,
  });
  const votings = (data ?? previousData)?.expoVotings;
  return (
    <Page title={t('leads.admin.title')} text={t('leads.admin.text')} width={1100}>
      {votings ? error && <StaleNote /> : <Pending error={error} retry={refetch} />}
      {votings?.length === 0 && <Empty icon={Trophy} text={t('leads.admin.empty')} />}
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        {votings?.map((voting) => (
          <VotingPanel key={`${voting.expoId} ${voting.kind}`} voting={voting} />
        ))}
      </SimpleGrid>
    </Page>
  );
}

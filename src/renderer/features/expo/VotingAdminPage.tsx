import { SimpleGrid } from '@mantine/core';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { SECOND } from '#shared/time.ts';
import { ExpoVotingsDocument } from './voting/operations.generated.ts';
import { VotingPanel } from './voting/VotingPanel.tsx';

export default function VotingAdminPage(): ReactNode {
  const { t } = useTranslation();
  const { data, error, reload } = useRead(ExpoVotingsDocument, {}, { poll: 10 * SECOND });
  const votings = data?.expoVotings;
  return (
    <Page title={t('leads.admin.title')} text={t('leads.admin.text')} width={1100}>
      {votings ? Boolean(error) && <StaleNote /> : <Waiting part error={error} reload={reload} />}
      {votings?.length === 0 && <Empty icon={Trophy} text={t('leads.admin.empty')} />}
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        {votings?.map((voting) => (
          <VotingPanel key={`${voting.expoId} ${voting.kind}`} voting={voting} />
        ))}
      </SimpleGrid>
    </Page>
  );
}

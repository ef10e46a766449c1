import { Anchor, Badge, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useJobDay } from '#renderer/domain/use-job-day.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { useKeptState } from '#renderer/ui/going-back.ts';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { TYPING_PAUSE_MS } from './choices.ts';
import { CvButton } from './CvButton.tsx';
import { JobCandidatesDocument, type JobCandidateDetailsFragment } from './operations.generated.ts';

function CandidateCard({ candidate }: { candidate: JobCandidateDetailsFragment }): ReactNode {
  const { t } = useTranslation();
  const dayOf = useJobDay();
  const { person, email, appliedAt, place, biography, links } = candidate;
  return (
    <Paper
      component="article"
      aria-label={person.name || t('app.unnamed')}
      withBorder
      p="md"
      miw={0}
    >
      <Stack gap="xs" h="100%" style={{ overflowWrap: 'anywhere' }}>
        <div>
          <PersonLine person={person} />
        </div>
        <Group gap="xs">
          {place && <Text size="sm">{place}</Text>}
          {candidate.availableForWork && (
            <Badge tt="none" variant="default">
              {t('profile.optIns.availableForWork.label')}
            </Badge>
          )}
        </Group>
        {biography && (
          <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
            {biography}
          </Text>
        )}
        <Group gap="xs">
          {email && (
            <Anchor href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`} size="sm">
              {email}
            </Anchor>
          )}
          {links.map(({ name, url }, at) => (
            <Anchor key={at} href={url} target="_blank" rel="noreferrer" size="sm">
              {name}
            </Anchor>
          ))}
        </Group>
        <Group justify="space-between" mt="auto">
          {candidate.hasCv ? (
            <CvButton accountId={person.id} name={person.name} />
          ) : (
            <Text size="sm" c="dimmed">
              {t('placement.applicants.noCv')}
            </Text>
          )}
          {appliedAt && (
            <Text size="sm" c="dimmed">
              {t('placement.applicants.appliedOn', { day: dayOf(appliedAt) })}
            </Text>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}

export function CandidateGrid({
  candidates,
}: {
  candidates: JobCandidateDetailsFragment[];
}): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
      {candidates.map((candidate) => (
        <CandidateCard key={candidate.person.id} candidate={candidate} />
      ))}
    </SimpleGrid>
  );
}

export function FindableCandidates(): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useKeptState('typed', '');
  const [query] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  return (
    <>
      <SearchInput
        mb="md"
        prompt={t('placement.applicants.search')}
        description={t('placement.applicants.findableText')}
        value={typed}
        onType={setTyped}
      />
      <PagedList
        query={JobCandidatesDocument}
        variables={{ editionId: useSite().editionId, query }}
        empty={<Empty icon={UserSearch} text={t('placement.applicants.noneFindable')} />}
      >
        {(candidates) => <CandidateGrid candidates={candidates} />}
      </PagedList>
    </>
  );
}

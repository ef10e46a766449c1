import { Button, Grid, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useMeetings, type Meeting } from '#renderer/domain/meetings.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { Failure } from '#renderer/ui/Failure.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { useNow } from '#renderer/ui/use-now.ts';
import { rowId } from '#shared/inputs.ts';
import { isLive } from '#shared/meetings.ts';
import { MINUTE } from '#shared/time.ts';
import { Availability } from './Availability.tsx';
import { MeetingCard } from './MeetingCard.tsx';
import { PersonPicker } from './PersonPicker.tsx';
import { ProposalDialog } from './ProposalDialog.tsx';
import { useDiary } from './use-diary.ts';

const SECTIONS = ['toAnswer', 'coming', 'over'] as const;

function sectionOf(meeting: Meeting, now: number): (typeof SECTIONS)[number] {
  if (!isLive(meeting) || meeting.endsAt <= now) return 'over';
  return meeting.answer === 'invited' ? 'toAnswer' : 'coming';
}

export default function MeetingsPage(): ReactNode {
  const { t } = useTranslation();
  const time = useProgrammeTime();
  const now = useNow(MINUTE);
  const [search, setSearch] = useSearchParams();
  const [isPicking, picker] = useDisclosure();
  const { meetings, error, isStale, reload } = useMeetings();
  const { diary, ...asked } = useDiary();
  if ((!meetings && error) || (!diary && asked.error))
    return (
      <Failure
        error={error ?? asked.error}
        onRetry={() => Promise.all([reload(), asked.reload()])}
      />
    );
  if (!meetings || !diary) return <Skeleton h={320} maw={1100} mx="auto" />;

  const withId = rowId.safeParse(Number(search.get('with'))).data;
  const sections = Map.groupBy(meetings, (meeting) => sectionOf(meeting, now));
  const next = [...diary.slots, ...meetings].find(({ endsAt }) => endsAt > now);
  return (
    <Page
      title={t('meetings.title')}
      text={t('programme.zone', { zone: time.zone(next?.startsAt ?? now) })}
      width={1100}
    >
      {isStale && <StaleNote />}
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Stack>
            <Button
              style={{ alignSelf: 'start' }}
              leftSection={<CalendarPlus size={16} aria-hidden />}
              onClick={picker.open}
            >
              {t('meetings.request.start')}
            </Button>
            {meetings.length === 0 && (
              <Panel title={t('meetings.empty.title')}>
                <Text c="dimmed">{t('meetings.empty.text')}</Text>
              </Panel>
            )}
            {SECTIONS.filter((name) => sections.has(name)).map((name) => (
              <Stack key={name} gap="xs">
                <Title order={2} size="h5">
                  {t(`meetings.section.${name}`)}
                </Title>
                {sections.get(name)?.map((meeting) => (
                  <MeetingCard
                    key={meeting.id}
                    meeting={meeting}
                    diary={diary}
                    isOver={name === 'over'}
                  />
                ))}
              </Stack>
            ))}
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Availability slots={diary.slots.filter(({ endsAt }) => endsAt > now)} />
        </Grid.Col>
      </Grid>
      {isPicking && (
        <PersonPicker
          title={t('meetings.request.start')}
          onClose={picker.close}
          onPick={({ id }) => {
            picker.close();
            setSearch({ with: String(id) }, { replace: true });
          }}
        />
      )}
      {withId && (
        <ProposalDialog
          key={withId}
          target={{ withId }}
          diary={diary}
          onClose={() => setSearch({}, { replace: true })}
        />
      )}
    </Page>
  );
}

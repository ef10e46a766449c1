import { Badge, Button, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { MergeTicketsDocument } from '#renderer/domain/tickets.generated.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { worthOf } from '#shared/review.ts';
import { KeepBothTicketsDocument, type ReviewInboxQuery } from './operations.generated.ts';

type Files = ReviewInboxQuery['duplicateWalkIns']['items'][number]['tickets'];

export function DuplicateCard({ files }: { files: Files }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const eventTime = useEventTime();
  const [first = '', second = ''] = files.map(({ ticket }) => ticket.id);
  const best = files.toSorted((a, b) => worthOf(b.ticket) - worthOf(a.ticket))[0]?.ticket;
  const keepBoth = useAction(() => write(KeepBothTicketsDocument, { first, second }));

  return (
    <Paper component="article" aria-label={files[0]?.ticket.name} withBorder p="sm">
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {files.map(({ ticket, history }) => {
          const entry = history.findLast(({ kind }) => kind === 'entry');
          const pair = { keep: ticket.id, drop: ticket.id === first ? second : first };
          return (
            <Stack key={ticket.id} gap={2} align="flex-start" miw={0}>
              <Group gap="xs">
                <Text fw={700}>{ticket.name}</Text>
                {ticket === best && <Badge variant="default">{t('review.duplicates.best')}</Badge>}
              </Group>
              <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
                {[
                  ticket.ticketType,
                  ticket.company,
                  ticket.email,
                  t(`guestList.status.${ticket.status}`),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
              <Text size="sm" c="dimmed" mb={4}>
                {entry && ticket.checkedIn
                  ? t('desk.earlierEntry', { time: eventTime(entry.at), place: entry.place })
                  : t('desk.verdict.not-checked-in.title')}
              </Text>
              <ConfirmButton
                size="xs"
                mt="auto"
                label={t('review.duplicates.keep')}
                question={ticket.name}
                text={t('review.duplicates.keepText')}
                answer={t('review.duplicates.merge')}
                onConfirm={() => write(MergeTicketsDocument, { ...pair })}
              />
            </Stack>
          );
        })}
      </SimpleGrid>
      <Button
        variant="subtle"
        size="xs"
        mt="xs"
        loading={keepBoth.busy}
        onClick={() => keepBoth.run()}
      >
        {t('review.duplicates.both')}
      </Button>
    </Paper>
  );
}

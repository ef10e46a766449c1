import { useQuery } from '@apollo/client/react';
import { Group, Paper, Stack } from '@mantine/core';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pending } from '#renderer/domain/PagedList.tsx';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useBlocking } from '#renderer/domain/use-blocking.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { BlockedPeopleDocument } from '#shared/generated/graphql.ts';

const HIDDEN = { name: '', company: '', role: '', avatar: null };

export function BlockedList(): ReactNode {
  const { t } = useTranslation();
  const timeOf = useEventTime();
  const setBlocked = useBlocking();
  const { data, error, refetch } = useQuery(BlockedPeopleDocument, {
    variables: { editionId: useSite().editionId },
    fetchPolicy: 'cache-and-network',
  });
  if (!data) return <Pending error={error} retry={refetch} />;
  if (data.blockedPeople.length === 0) return <Empty icon={Ban} text={t('people.block.none')} />;
  return (
    <Stack gap="xs" maw={640}>
      {data.blockedPeople.map(({ accountId, card, at }) => (
        <Paper key={accountId} withBorder p="sm">
          <Group wrap="nowrap">
            <PersonLine person={card ?? HIDDEN}>
              {t('people.block.since', { time: timeOf(at) })}
            </PersonLine>
            <ConfirmButton
              label={t('people.block.undo')}
              question={t('people.block.undoQuestion', { name: card?.name || t('app.unnamed') })}
              text={t('people.block.undoText')}
              onConfirm={() => setBlocked(accountId, false)}
            />
          </Group>
        </Paper>
      ))}
    </Stack>
  );
}

import { Group, Paper, Stack } from '@mantine/core';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import {
  BlockedPeopleDocument,
  SetPersonBlockedDocument,
} from '#renderer/domain/people.generated.ts';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';

const HIDDEN = { name: '', company: '', role: '', avatar: null };

export function BlockedList(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();
  const { data, error, reload } = useRead(BlockedPeopleDocument, {});
  if (!data) return <Waiting part error={error} reload={reload} />;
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
              onConfirm={() => write(SetPersonBlockedDocument, { accountId, blocked: false })}
            />
          </Group>
        </Paper>
      ))}
    </Stack>
  );
}

import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { asHours } from '#shared/attendance/hours.ts';
import { MINUTE, SECOND, toIso } from '#shared/time.ts';
import { EmptyRoomDocument, PeopleInRoomDocument } from './operations.generated.ts';
import { PeopleTable } from './PeopleTable.tsx';
import type { TabProps } from './plan.ts';

export function Rooms({ plan, onOpen }: TabProps): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const time = useEventTime();
  const first = plan.places.find(({ isRoom }) => isRoom) ?? plan.places[0];
  const [where, setWhere] = useState<{ checkpointId: number; talkId?: number }>({
    checkpointId: first?.id ?? 0,
  });
  const { checkpointId, talkId } = where;
  const { data, ...read } = useRead(PeopleInRoomDocument, where, {
    paged: true,
    poll: 30 * SECOND,
  });
  const page = data?.peopleInRoom;
  const talks = plan.talks.filter((talk) => talk.checkpointId === checkpointId);

  async function empty(): Promise<void> {
    const { emptyRoom: count } = await write(
      EmptyRoomDocument,
      { checkpointId },
      { patience: 5 * MINUTE },
    );
    notifications.show({ message: t('attendance.emptied', { count }) });
  }

  return (
    <Stack>
      <Group align="end" gap="xs">
        <NativeSelect
          flex="1 1 200px"
          label={t('attendance.place')}
          data={plan.places.map(({ id, name }) => ({ value: String(id), label: name }))}
          value={checkpointId}
          onChange={({ currentTarget }) => setWhere({ checkpointId: Number(currentTarget.value) })}
        />
        <NativeSelect
          flex="2 1 240px"
          label={t('attendance.when')}
          data={[
            { value: '', label: t('attendance.now') },
            ...talks.map(({ id, title, from }) => ({
              value: String(id),
              label: `${time(toIso(from))} ${title}`,
            })),
          ]}
          value={talkId ?? ''}
          onChange={({ currentTarget }) =>
            setWhere({ checkpointId, talkId: Number(currentTarget.value) || undefined })
          }
        />
        <ExportMenu
          table="room"
          label={t('attendance.export')}
          params={{ checkpointId: String(checkpointId), talkId: talkId?.toString() }}
        />
        {!talkId && Boolean(page?.total) && (
          <ConfirmButton
            label={t('attendance.empty')}
            question={t('attendance.emptyQuestion', { count: page?.total })}
            text={t('attendance.emptyText')}
            onConfirm={empty}
          />
        )}
      </Group>
      {page ? (
        <>
          <ErrorAlert error={read.error} />
          <Text component="output" fw={650}>
            {t('attendance.people', { count: page.total })}
          </Text>
          <PeopleTable
            {...{ page, onOpen }}
            more={read.more}
            head={[t('attendance.since'), t('attendance.hours')]}
            cells={({ since, minutes, noExit }) => [
              time(since),
              [asHours(minutes), talkId && noExit && t('attendance.missingExit')]
                .filter(Boolean)
                .join(' · '),
            ]}
          />
        </>
      ) : (
        <Waiting {...read} />
      )}
    </Stack>
  );
}

import { Button, Group, NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useChanges } from '#renderer/domain/hub/changes.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { dated } from '#renderer/domain/meetings.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useNow } from '#renderer/ui/use-now.ts';
import { peopleWords, placeWords } from '#shared/meeting-words.ts';
import { isLive, MEETING_STATES, type MeetingState } from '#shared/meetings.ts';
import { MINUTE } from '#shared/time.ts';
import {
  CancelMeetingBookingDocument,
  MeetingBookingsChangedDocument,
  MeetingBookingsDocument,
} from './operations.generated.ts';
import { StateBadge } from './StateBadge.tsx';
import { useWhen } from './use-when.ts';

const COLUMNS = ['when', 'people', 'where', 'state', 'actions'] as const;

export function Bookings(): ReactNode {
  const { t, i18n } = useTranslation();
  const { timezone } = useSite();
  const when = useWhen();
  const write = useWrite();
  const now = useNow(MINUTE);
  const [{ state, cursors }, setView] = useState<{ state?: MeetingState; cursors: string[] }>({
    cursors: [],
  });
  const live = useChanges(MeetingBookingsChangedDocument);
  const { data, error } = useRead(
    MeetingBookingsDocument,
    { state, after: cursors.at(-1) },
    { live },
  );
  const { items = [], next } = data?.meetingBookings ?? {};

  const rows = dated(items, timezone).map(({ id, ...booking }) => {
    const people = peopleWords(t, i18n.language, booking.people);
    return [
      <div key="when">
        {when(booking)}
        {booking.offSchedule && (
          <Text size="xs" fw={700}>
            {t('meetings.bookings.offSchedule')}
          </Text>
        )}
      </div>,
      people,
      placeWords(t, booking),
      <StateBadge key="state" state={booking.state} />,
      isLive(booking) && booking.endsAt > now && (
        <ConfirmButton
          key={id}
          size="xs"
          destructive
          label={t('meetings.cancel.label')}
          answer={t('meetings.cancel.answer')}
          question={t('meetings.cancel.question')}
          text={t('meetings.bookings.cancelText', { people })}
          onConfirm={() => write(CancelMeetingBookingDocument, { id })}
        />
      ),
    ];
  });

  return (
    <Panel title={t('meetings.bookings.title')}>
      <Stack gap="sm">
        <Group justify="space-between">
          <NativeSelect
            aria-label={t('meetings.bookings.state')}
            value={state ?? ''}
            data={[
              { value: '', label: t('meetings.bookings.all') },
              ...MEETING_STATES.map((value) => ({ value, label: t(`meetings.counted.${value}`) })),
            ]}
            onChange={({ currentTarget: { value } }) =>
              setView({ state: MEETING_STATES.find((each) => each === value), cursors: [] })
            }
          />
          <ExportMenu table="meetings" params={{ state }} label={t('meetings.bookings.export')} />
        </Group>
        <ErrorAlert error={error} />
        {!data && !error && <Skeleton h={120} />}
        {data && rows.length === 0 && <Text c="dimmed">{t('meetings.bookings.none')}</Text>}
        {rows.length > 0 && (
          <PagedTable
            head={COLUMNS.map((name) => t(`meetings.bookings.${name}`))}
            rows={rows}
            total={rows.length}
          />
        )}
        <Group justify="center" gap="xs">
          {cursors.length > 0 && (
            <Button
              variant="default"
              onClick={() => setView({ state, cursors: cursors.slice(0, -1) })}
            >
              {t('meetings.bookings.earlier')}
            </Button>
          )}
          {next && (
            <Button
              variant="default"
              onClick={() => setView({ state, cursors: [...cursors, next] })}
            >
              {t('meetings.bookings.later')}
            </Button>
          )}
        </Group>
      </Stack>
    </Panel>
  );
}

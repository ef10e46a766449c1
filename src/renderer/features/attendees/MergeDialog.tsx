import { Alert, Radio, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { MergeTicketsDocument } from '#renderer/domain/tickets.generated.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { worthOf } from '#shared/review.ts';
import { fullName } from '#shared/roster.ts';
import type { Attendee } from './use-attendees.ts';

interface Props {
  pair: [Attendee, Attendee];
  onDone: () => void;
  onClose: () => void;
}

const worth = (attendee: Attendee): number =>
  worthOf({ ...attendee, checkedIn: attendee.arrivedAt !== null });

export function MergeDialog({ pair, onDone, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();
  const [first, second] = pair;
  const [keep, setKeep] = useState(worth(second) > worth(first) ? second.id : first.id);
  const dropped = keep === first.id ? second : first;
  async function merge(): Promise<void> {
    await write(MergeTicketsDocument, { keep, drop: dropped.id });
    notifications.show({ message: t('attendees.merge.done') });
  }
  const factsOf = (attendee: Attendee): string =>
    [
      attendee.email,
      attendee.company,
      attendee.ticketType,
      t(`guestList.status.${attendee.status}`),
      attendee.hasAccount && t('attendees.filter.hasAccount'),
      attendee.arrivedAt && t('attendees.arrivedAt', { time: timeOf(attendee.arrivedAt) }),
      attendee.mailedAt && t('attendees.mailedAt', { time: timeOf(attendee.mailedAt) }),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <FormDialog
      title={t('attendees.merge.title')}
      verb={t('attendees.merge.verb')}
      onSubmit={merge}
      onDone={onDone}
      onClose={onClose}
    >
      <Text>{t('attendees.merge.text')}</Text>
      <Radio.Group label={t('attendees.merge.keep')} value={keep} onChange={setKeep}>
        <Stack mt="xs" style={{ overflowWrap: 'anywhere' }}>
          {pair.map((attendee) => (
            <Radio
              key={attendee.id}
              value={attendee.id}
              label={fullName(attendee) || t('desk.nameless')}
              description={factsOf(attendee)}
            />
          ))}
        </Stack>
      </Radio.Group>
      {dropped.hasAccount && (
        <Alert color="yellow" icon={<TriangleAlert />}>
          {t('attendees.merge.account')}
        </Alert>
      )}
    </FormDialog>
  );
}

import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import type { Meeting } from '#renderer/domain/meetings.ts';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { ActionDialog } from '#renderer/ui/ActionDialog.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { InviteToMeetingDocument, type PersonCardFragment } from '#shared/generated/graphql.ts';
import { MEETING_LIMITS } from '#shared/meetings.ts';
import { MessageField } from './fields.tsx';
import { PersonPicker } from './PersonPicker.tsx';

interface Props {
  meeting: Meeting;
  onClose: () => void;
}

export function InviteDialog({ meeting, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [guest, setGuest] = useState<PersonCardFragment>();
  const [message, setMessage] = useState('');
  const invite = useAction(
    (accountId: number) =>
      write(InviteToMeetingDocument, { id: meeting.id, accountId, message }).then(onClose),
    'in-place',
  );
  const title = t('meetings.invite.start');
  if (!guest) {
    const present = meeting.others.map(({ person }) => person.id);
    return <PersonPicker title={title} except={present} onPick={setGuest} onClose={onClose} />;
  }
  return (
    <ActionDialog
      size="md"
      title={title}
      verb={t('meetings.invite.send')}
      action={invite}
      onSubmit={() => invite.run(guest.id)}
      onClose={onClose}
    >
      <PersonLine person={guest} />
      <Text size="sm">{t('meetings.invite.text', { max: MEETING_LIMITS.people })}</Text>
      <MessageField value={message} onChange={setMessage} />
    </ActionDialog>
  );
}

import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import type { Meeting } from '#renderer/domain/meetings.ts';
import type { PersonCardFragment } from '#renderer/domain/person.generated.ts';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { MEETING_LIMITS } from '#shared/meetings.ts';
import { MessageField } from './fields.tsx';
import { InviteToMeetingDocument } from './operations.generated.ts';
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
  const invite = (accountId: number): Promise<unknown> =>
    write(InviteToMeetingDocument, { id: meeting.id, accountId, message });
  const title = t('meetings.invite.start');
  if (!guest) {
    const present = meeting.others.map(({ person }) => person.id);
    return <PersonPicker title={title} except={present} onPick={setGuest} onClose={onClose} />;
  }
  return (
    <FormDialog
      size="md"
      title={title}
      verb={t('meetings.invite.send')}
      onSubmit={() => invite(guest.id)}
      onClose={onClose}
    >
      <PersonLine person={guest} />
      <Text size="sm">{t('meetings.invite.text', { max: MEETING_LIMITS.people })}</Text>
      <MessageField value={message} onChange={setMessage} />
    </FormDialog>
  );
}

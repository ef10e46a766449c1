import { Alert, Checkbox, NativeSelect, Text, Textarea, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import {
  isMailAction,
  messageSchema,
  type AttendeeFilter,
  type BulkAction,
} from '#shared/attendees.ts';
import { MailAlert } from '#renderer/domain/MailAlert.tsx';
import { StartBulkTaskDocument } from './operations.generated.ts';
import type { Overview, TicketTypes } from './use-attendees.ts';

export interface BulkRequest {
  action: BulkAction;
  target: { ticketIds: string[] } | { filter: AttendeeFilter; except: string[] };
  count: number;
  /** Whose ticket it is, when it was asked for on one row. */
  name?: string;
}

interface Props {
  request: BulkRequest;
  ticketTypes: TicketTypes;
  overview: Overview | undefined;
  onDone: () => void;
  onClose: () => void;
}

export function BulkDialog({ request, ticketTypes, overview, onDone, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { action, target, count, name } = request;
  const isOneRow = name !== undefined;
  const [again, setAgain] = useState(isOneRow);
  const [typeId, setTypeId] = useState(ticketTypes[0]?.id);
  const letter = useCheckedForm({ subject: '', body: '' }, messageSchema);
  const form = action === 'mailMessage' ? letter : undefined;
  async function start(): Promise<void> {
    const ticketTypeId = action === 'setType' ? typeId : undefined;
    await write(StartBulkTaskDocument, {
      action,
      ...target,
      again,
      ticketTypeId,
      message: form?.values,
    });
    notifications.show({ message: t('attendees.task.started') });
  }
  const label = t(`attendees.action.${action}.label`, { count });
  return (
    <FormDialog
      title={label}
      verb={action === 'cancel' ? t('attendees.action.cancel.verb', { count }) : label}
      size="md"
      form={form}
      destructive={action === 'cancel' || action === 'reissue'}
      onSubmit={start}
      onDone={onDone}
      onClose={onClose}
    >
      <Text fw={600}>{name || t('attendees.count', { count })}</Text>
      <Text>{t(`attendees.action.${action}.text`)}</Text>
      {action === 'setType' && (
        <NativeSelect
          label={t('field.ticketTypeId')}
          data={ticketTypes.map((type) => ({ value: String(type.id), label: type.name }))}
          value={typeId}
          onChange={({ currentTarget }) => setTypeId(Number(currentTarget.value))}
        />
      )}
      {form && (
        <>
          <TextInput data-autofocus label={t('field.subject')} {...form.getInputProps('subject')} />
          <Textarea rows={8} label={t('field.body')} {...form.getInputProps('body')} />
        </>
      )}
      {isMailAction(action) && !form && !isOneRow && (
        <Checkbox
          label={t('attendees.again')}
          checked={again}
          onChange={({ currentTarget }) => setAgain(currentTarget.checked)}
        />
      )}
      {isMailAction(action) && (
        <MailWarning overview={overview} hasLink={action === 'mailTicket'} count={count} />
      )}
    </FormDialog>
  );
}

/** Says, before anything is sent, why it would not reach people or not work for them. */
export function MailWarning(props: {
  overview: Overview | undefined;
  hasLink: boolean;
  count?: number;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <MailAlert adding={props.count} />
      {props.hasLink && props.overview?.linksAreLocal && (
        <Alert color="yellow" icon={<TriangleAlert />}>
          {t('attendees.localLinks')}
        </Alert>
      )}
    </>
  );
}

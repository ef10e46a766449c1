import { Badge, Button, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { passInput } from '#shared/expo.ts';
import { Line } from './Line.tsx';
import type { OfficeProps } from './office-props.ts';
import { NameStandPassDocument, WithdrawStandPassDocument } from './stands.generated.ts';

function PassDialog({ ids, onClose }: OfficeProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm({ firstName: '', lastName: '', email: '', role: '' }, passInput);
  return (
    <FormDialog
      title={t('expo.passes.add')}
      verb={t('expo.passes.send')}
      form={form}
      onClose={onClose}
      onSubmit={() => write(NameStandPassDocument, { ...ids, input: form.values })}
    >
      <TextInput
        data-autofocus
        withAsterisk
        label={t('field.firstName')}
        {...form.getInputProps('firstName')}
      />
      <TextInput withAsterisk label={t('field.lastName')} {...form.getInputProps('lastName')} />
      <TextInput
        withAsterisk
        type="email"
        label={t('field.email')}
        {...form.getInputProps('email')}
      />
      <TextInput label={t('field.role')} {...form.getInputProps('role')} />
    </FormDialog>
  );
}

export function Passes(props: OfficeProps): ReactNode {
  const {
    standOffice: { passes, passQuota: quota, mayEdit },
    ids,
  } = props;
  const { t } = useTranslation();
  const write = useWrite();
  const [naming, dialog] = useDisclosure();
  const named = passes.length;
  if (quota + named === 0) return <Empty icon={Ticket} text={t('expo.passes.noQuota')} />;
  return (
    <Panel
      title={t('expo.passes.count', { named, quota })}
      hint={t(named < quota ? 'expo.passes.hint' : 'error.no_passes_left')}
    >
      {passes.map(({ ticketId, name, email, used }) => (
        <Line key={ticketId} title={name} detail={email}>
          {used && <Badge variant="default">{t('expo.passes.used')}</Badge>}
          {mayEdit && !used && (
            <ConfirmButton
              destructive
              size="xs"
              label={t('expo.passes.withdraw')}
              question={t('expo.passes.withdrawQuestion', { name })}
              text={t('expo.passes.withdrawText')}
              onConfirm={() => write(WithdrawStandPassDocument, { ...ids, ticketId })}
            />
          )}
        </Line>
      ))}
      {mayEdit && named < quota && (
        <Button mt="xs" leftSection={<Ticket size={16} />} onClick={dialog.open}>
          {t('expo.passes.add')}
        </Button>
      )}
      {naming && <PassDialog {...props} onClose={dialog.close} />}
    </Panel>
  );
}

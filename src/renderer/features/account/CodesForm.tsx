import { NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EventTimeInput } from '#renderer/domain/EventTimeInput.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { newCodesInput } from '#shared/accounts.ts';
import { toIso } from '#shared/time.ts';
import { CreateCodesDocument } from './operations.generated.ts';

interface Props {
  ticketTypes: { id: number; name: string }[];
  onClose: () => void;
}

export function CodesForm({ ticketTypes, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm(
    {
      count: 1,
      maxUses: 1,
      accreditationCode: '',
      ticketTypeId: ticketTypes[0]?.id ?? null,
      expiresAt: null as number | null,
    },
    newCodesInput,
  );
  async function create(): Promise<void> {
    const { expiresAt: end, ...terms } = form.values;
    await write(CreateCodesDocument, { ...terms, expiresAt: end ? toIso(end) : null });
    notifications.show({ message: t('account.codes.made', { count: terms.count }) });
  }
  const types = ticketTypes.map(({ id, name }) => ({ value: String(id), label: name }));
  return (
    <FormDialog
      title={t('account.codes.add')}
      verb={t('account.codes.create')}
      form={form}
      onSubmit={create}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {(['count', 'maxUses'] as const).map((name) => (
          <NumberInput
            key={name}
            label={t(`account.codes.${name}`)}
            allowDecimal={false}
            hideControls
            {...form.getInputProps(name)}
          />
        ))}
      </SimpleGrid>
      <NativeSelect
        label={t('field.ticketTypeId')}
        data={[...types, { value: '', label: t('account.codes.defaultType') }]}
        value={form.values.ticketTypeId ?? ''}
        onChange={({ currentTarget }) =>
          form.setValues({ ticketTypeId: Number(currentTarget.value) || null })
        }
      />
      <EventTimeInput
        label={t('account.codes.expiry')}
        onChange={(expiresAt) => form.setValues({ expiresAt })}
      />
      <TextInput
        label={t('account.codes.own')}
        description={t('account.codes.ownHint')}
        {...form.getInputProps('accreditationCode')}
      />
    </FormDialog>
  );
}

import { Radio, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { invitationInput, STAFF_ROLES } from '#shared/accounts.ts';
import type { Role } from '#shared/roles.ts';
import { InviteStaffDocument } from './operations.generated.ts';

export function InviteForm({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm<{ email: string; staffRole: Role }>(
    { email: '', staffRole: 'desk-staff' },
    invitationInput,
  );
  async function invite(): Promise<void> {
    const { email, staffRole: role } = form.values;
    await write(InviteStaffDocument, { email, role });
  }
  return (
    <FormDialog
      title={t('account.staff.invite')}
      verb={t('account.staff.send')}
      form={form}
      onSubmit={invite}
      onClose={onClose}
    >
      <TextInput label={t('field.email')} type="email" {...form.getInputProps('email')} />
      <Radio.Group label={t('field.staffRole')} {...form.getInputProps('staffRole')}>
        <Stack gap="xs" mt="xs">
          {STAFF_ROLES.map((role) => (
            <Radio
              key={role}
              value={role}
              label={t(`account.role.${role}`)}
              description={t(`account.roleHint.${role}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}

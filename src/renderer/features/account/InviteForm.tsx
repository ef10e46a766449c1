import { Radio, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ActionDialog } from '#renderer/ui/ActionDialog.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/use-validator.ts';
import { invitationInput, STAFF_ROLES } from '#shared/accounts.ts';
import { InviteStaffDocument } from '#shared/generated/graphql.ts';
import type { Role } from '#shared/roles.ts';

export function InviteForm({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useForm<{ email: string; staffRole: Role }>({
    initialValues: { email: '', staffRole: 'desk-staff' },
    validate: useValidator(invitationInput),
  });
  const invite = useAction(async () => {
    const { email, staffRole: role } = form.values;
    await write(InviteStaffDocument, { email, role });
    onClose();
  }, 'in-place');
  return (
    <ActionDialog
      title={t('account.staff.invite')}
      verb={t('account.staff.send')}
      action={invite}
      onSubmit={form.onSubmit(() => invite.run())}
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
    </ActionDialog>
  );
}

import { Paper, PasswordInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Form } from '#renderer/ui/form/Form.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { passwordChangeInput } from '#shared/accounts.ts';
import { NewPasswordFields } from './fields.tsx';
import { NO_PASSWORD, typedTwice } from './new-password.ts';
import { ChangePasswordDocument } from './operations.generated.ts';

const schema = passwordChangeInput.and(typedTwice);

export default function PasswordPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm({ currentPassword: '', ...NO_PASSWORD }, schema);
  async function submit(): Promise<void> {
    const { currentPassword, newPassword } = form.values;
    await write(ChangePasswordDocument, { currentPassword, newPassword });
    form.reset();
    notifications.show({ message: t('account.password.changed') });
  }
  return (
    <Page
      title={t('account.password.title')}
      text={t('account.password.text')}
      width={640}
      back={<BackLink to="/user" label={t('app.account')} />}
    >
      <Paper withBorder p="lg">
        <Form verb={t('account.password.title')} form={form} onSubmit={submit}>
          <PasswordInput
            label={t('field.currentPassword')}
            autoComplete="current-password"
            size="md"
            {...form.getInputProps('currentPassword')}
          />
          <NewPasswordFields form={form} />
        </Form>
      </Paper>
    </Page>
  );
}

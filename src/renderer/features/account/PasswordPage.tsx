import { Paper, PasswordInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/use-validator.ts';
import { passwordChangeInput } from '#shared/accounts.ts';
import { ChangePasswordDocument } from '#shared/generated/graphql.ts';
import { AccountForm, NewPasswordFields } from './AccountForm.tsx';
import { NO_PASSWORD, typedTwice } from './new-password.ts';

const schema = passwordChangeInput.and(typedTwice);

export default function PasswordPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useForm({
    initialValues: { currentPassword: '', ...NO_PASSWORD },
    validate: useValidator(schema),
  });
  const submit = useAction(async () => {
    const { currentPassword, newPassword } = form.values;
    await write(ChangePasswordDocument, { currentPassword, newPassword });
    form.reset();
    notifications.show({ message: t('account.password.changed') });
  }, 'in-place');
  return (
    <Page
      title={t('account.password.title')}
      text={t('account.password.text')}
      width={640}
      back={<BackLink to="/user" label={t('app.account')} />}
    >
      <Paper withBorder p="lg">
        <AccountForm
          verb={t('account.password.title')}
          action={submit}
          onSubmit={form.onSubmit(() => submit.run())}
        >
          <PasswordInput
            label={t('field.currentPassword')}
            autoComplete="current-password"
            size="md"
            {...form.getInputProps('currentPassword')}
          />
          <NewPasswordFields form={form} />
        </AccountForm>
      </Paper>
    </Page>
  );
}

import { Alert, Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/use-validator.ts';
import { addressInput } from '#shared/accounts.ts';
import { AccountForm, EmailField } from './AccountForm.tsx';

interface Props {
  purpose: 'recover' | 'ticket';
  send: (request: { email: string; lang: string }) => Promise<unknown>;
}

/** Asks for a link by mail. What it says afterwards is the same for every address. */
export function MailMeForm({ purpose, send }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const [sentTo, setSentTo] = useState<string>();
  const form = useForm({ initialValues: { email: '' }, validate: useValidator(addressInput) });
  const submit = useAction(async (email: string) => {
    await send({ email, lang: i18n.language });
    setSentTo(email);
  }, 'in-place');
  if (sentTo) {
    return (
      <>
        <Alert icon={<MailCheck />} title={t('account.checkMail')}>
          {t(`account.${purpose}.sent`, { email: sentTo })}
        </Alert>
        <Button variant="default" onClick={() => setSentTo(undefined)}>
          {t('app.sendAgain')}
        </Button>
      </>
    );
  }
  return (
    <AccountForm
      verb={t('account.sendLink')}
      action={submit}
      onSubmit={form.onSubmit(({ email }) => submit.run(email))}
    >
      <EmailField form={form} />
    </AccountForm>
  );
}

import { Alert, Button } from '@mantine/core';
import { MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '#renderer/ui/form/Form.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { addressInput } from '#shared/accounts.ts';
import { EmailField } from './fields.tsx';

interface Props {
  purpose: 'recover' | 'ticket';
  send: (request: { email: string; lang: string }) => Promise<unknown>;
}

/** Asks for a link by mail. What it says afterwards is the same for every address. */
export function MailMeForm({ purpose, send }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const [sentTo, setSentTo] = useState<string>();
  const form = useCheckedForm({ email: '' }, addressInput);
  async function submit(email: string): Promise<void> {
    await send({ email, lang: i18n.language });
    setSentTo(email);
  }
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
    <Form verb={t('account.sendLink')} form={form} onSubmit={() => submit(form.values.email)}>
      <EmailField form={form} />
    </Form>
  );
}

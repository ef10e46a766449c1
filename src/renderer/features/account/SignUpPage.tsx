import { Button, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams, useSearchParams } from 'react-router';
import { useSampleTickets } from '#renderer/domain/demo.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSignIn } from '#renderer/domain/sign-in.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Form } from '#renderer/ui/form/Form.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { DEMO_ACCREDITATION_CODE, signUpInput } from '#shared/accounts.ts';
import { rowId } from '#shared/inputs.ts';
import { AccountDoor } from './AccountDoor.tsx';
import { CodeField, EmailField, NameFields } from './fields.tsx';
import { NewPasswordFields } from './fields.tsx';
import { NO_PASSWORD, typedTwice } from './new-password.ts';
import { SignUpDocument } from './operations.generated.ts';
import { TicketOrCode } from './TicketOrCode.tsx';

const schema = signUpInput.omit({ password: true }).and(typedTwice);

export default function SignUpPage(): ReactNode {
  const { t } = useTranslation();
  const { id_product: product, mode } = useParams();
  return (
    <AccountDoor title={t('account.signUp.title')}>
      <TicketOrCode first={(mode ?? product) === 'ticket' ? 'ticket' : 'code'}>
        <SignUpForm productId={rowId.safeParse(Number(product)).data} />
      </TicketOrCode>
    </AccountDoor>
  );
}

function SignUpForm({ productId }: { productId: number | undefined }): ReactNode {
  const { t, i18n } = useTranslation();
  const write = useWrite();
  const { groupId } = useSite();
  const [query] = useSearchParams();
  const isDemo = useSampleTickets() !== null;
  const signIn = useSignIn();
  const form = useCheckedForm(
    {
      accreditationCode: query.get('code') ?? '',
      firstName: '',
      lastName: '',
      email: '',
      ...NO_PASSWORD,
    },
    schema,
  );
  const [exists, setExists] = useState(false);
  async function submit(): Promise<void> {
    const { accreditationCode, firstName, lastName, email, newPassword: password } = form.values;
    const person = { firstName, lastName, email, password, lang: i18n.language };
    await write(SignUpDocument, { accreditationCode, productId, ...person }).catch(
      (error: unknown) => {
        setExists(refusalOf(error).code === 'error.user_exists');
        throw error;
      },
    );
    await signIn({ email, password, idEmsGroup: groupId });
  }

  return (
    <>
      <Form verb={t('account.signUp.submit')} form={form} onSubmit={submit}>
        {isDemo && (
          <Text size="sm">{t('account.signUp.demo', { code: DEMO_ACCREDITATION_CODE })}</Text>
        )}
        <CodeField form={form} />
        <NameFields form={form} />
        <EmailField form={form} />
        <NewPasswordFields form={form} />
      </Form>
      {exists && (
        <Button component={Link} to="/auth/recover" variant="default" fullWidth mt="sm">
          {t('signIn.recover')}
        </Button>
      )}
    </>
  );
}

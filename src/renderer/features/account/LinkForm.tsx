import { Button, PasswordInput, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { z } from 'zod';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSignIn } from '#renderer/domain/sign-in.ts';
import { useIsSignedIn } from '#renderer/domain/tokens.ts';
import { Form } from '#renderer/ui/form/Form.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { namesInput } from '#shared/accounts.ts';
import { signInInput } from '#shared/inputs.ts';
import { AccountDoor } from './AccountDoor.tsx';
import { NameFields, NewPasswordFields } from './fields.tsx';
import { NO_PASSWORD, typedTwice } from './new-password.ts';
import { FollowAccountLinkDocument, type AccountLinkQuery } from './operations.generated.ts';

interface Props {
  token: string;
  link: AccountLinkQuery['accountLink'];
  /** What the link asks for may have changed. */
  onRefused: () => unknown;
}

function schemaFor({ step, makesAccount }: Props['link']): z.ZodType {
  if (step === 'confirm') return z.object({});
  if (step === 'give-password') return signInInput.pick({ password: true });
  return makesAccount ? namesInput.and(typedTwice) : typedTwice;
}

export function LinkForm({ token, link, onRefused }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const write = useWrite();
  const navigate = useNavigate();
  const signIn = useSignIn();
  const isSignedIn = useIsSignedIn();
  const [isDone, setDone] = useState(false);
  const { purpose, step, email, groupId: idEmsGroup } = link;
  const form = useCheckedForm(
    {
      firstName: link.firstName ?? '',
      lastName: link.lastName ?? '',
      password: '',
      ...NO_PASSWORD,
    },
    schemaFor(link),
  );
  async function submit(): Promise<void> {
    const { firstName, lastName } = form.values;
    const password = step === 'choose-password' ? form.values.newPassword : form.values.password;
    const answer = { token, firstName, lastName, password, lang: i18n.language };
    await write(FollowAccountLinkDocument, answer).catch((error: unknown) => {
      onRefused();
      throw error;
    });
    // The link is used up, so if signing in fails there must be nothing left to submit.
    const isIn =
      step === 'confirm'
        ? isSignedIn
        : await signIn({ email, password, idEmsGroup }).then(
            () => true,
            () => false,
          );
    if (isIn) await navigate('/', { replace: true });
    else setDone(true);
  }

  if (isDone) {
    return (
      <AccountDoor title={t('account.link.doneTitle')} text={t('account.link.doneText', { email })}>
        <Button component={Link} to="/auth/login" replace>
          {t('signIn.submit')}
        </Button>
      </AccountDoor>
    );
  }
  const role = link.role ? t(`account.role.${link.role}`) : '';
  return (
    <AccountDoor
      title={t(`account.link.title.${purpose}`)}
      text={t(`account.link.text.${purpose}`, { event: link.editionName, role })}
    >
      <Form verb={t(`account.link.submit.${purpose}`)} form={form} onSubmit={submit}>
        <TextInput
          label={t('field.email')}
          value={email}
          autoComplete="username"
          size="md"
          variant="filled"
          readOnly
        />
        {link.makesAccount && <NameFields form={form} />}
        {step === 'choose-password' && <NewPasswordFields form={form} />}
        {step === 'give-password' && (
          <PasswordInput
            label={t('field.password')}
            description={t('account.link.existing')}
            autoComplete="current-password"
            size="md"
            {...form.getInputProps('password')}
          />
        )}
      </Form>
    </AccountDoor>
  );
}

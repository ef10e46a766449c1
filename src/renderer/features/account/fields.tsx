import { PasswordInput, SimpleGrid, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '#shared/limits.ts';

interface Fields<Name> {
  form: { getInputProps(name: Name): GetInputPropsReturnType };
}

export function EmailField({ form }: Fields<'email'>): ReactNode {
  const { t } = useTranslation();
  const input = form.getInputProps('email');
  return (
    <TextInput label={t('field.email')} type="email" autoComplete="username" size="md" {...input} />
  );
}

export function CodeField({ form }: Fields<'accreditationCode'>): ReactNode {
  const { t } = useTranslation();
  return (
    <TextInput
      label={t('field.accreditationCode')}
      autoComplete="off"
      autoCapitalize="characters"
      size="md"
      {...form.getInputProps('accreditationCode')}
    />
  );
}

export function NameFields({ form }: Fields<'firstName' | 'lastName'>): ReactNode {
  const { t } = useTranslation();
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      {(['firstName', 'lastName'] as const).map((name) => (
        <TextInput
          key={name}
          label={t(`field.${name}`)}
          autoComplete={name === 'firstName' ? 'given-name' : 'family-name'}
          size="md"
          {...form.getInputProps(name)}
        />
      ))}
    </SimpleGrid>
  );
}

export function NewPasswordFields({ form }: Fields<'newPassword' | 'confirmPassword'>): ReactNode {
  const { t } = useTranslation();
  return (['newPassword', 'confirmPassword'] as const).map((name) => (
    <PasswordInput
      key={name}
      label={t(`field.${name}`)}
      description={name === 'newPassword' && t('account.passwordHint', { min: LIMITS.passwordMin })}
      autoComplete="new-password"
      size="md"
      {...form.getInputProps(name)}
    />
  ));
}

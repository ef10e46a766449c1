import {
  Button,
  Group,
  Paper,
  PasswordInput,
  Select,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SetupFrame } from '#renderer/domain/SetupFrame.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { newEventInput, type NewEvent } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';

const DEVICE_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;
const ZONES = [...new Set([DEVICE_ZONE, ...Intl.supportedValuesOf('timeZone')])].map((value) => ({
  value,
  label: value.replaceAll('_', ' '),
}));

const formSchema = newEventInput
  .extend({ passwordAgain: newEventInput.shape.password.catch('') })
  .refine(({ password, passwordAgain }) => password === passwordAgain, {
    path: ['passwordAgain'],
    message: 'error.passwords_differ',
  });

interface Props {
  onCreate: (event: NewEvent) => Promise<void>;
  onBack: () => void;
}

export function EventForm({ onCreate, onBack }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const create = useAction(onCreate, 'in-place');
  const form = useCheckedForm(
    {
      name: '',
      timezone: DEVICE_ZONE,
      adminEmail: '',
      password: '',
      passwordAgain: '',
    },
    formSchema,
  );

  return (
    <SetupFrame step="event">
      <form
        noValidate
        onSubmit={form.onSubmit((values) =>
          create.run(newEventInput.parse({ ...values, defaultLang: i18n.language })),
        )}
      >
        <Paper withBorder p="lg">
          <Stack>
            <ErrorAlert error={create.error} />
            <TextInput
              label={t('firstRun.eventName')}
              description={t('firstRun.eventNameHint')}
              {...form.getInputProps('name')}
            />
            <Select
              label={t('field.timezone')}
              description={t('firstRun.timezoneHint')}
              data={ZONES}
              searchable
              allowDeselect={false}
              nothingFoundMessage={t('firstRun.noSuchZone')}
              {...form.getInputProps('timezone')}
            />
            <TextInput
              label={t('field.adminEmail')}
              type="email"
              autoComplete="username"
              {...form.getInputProps('adminEmail')}
            />
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              <PasswordInput
                label={t('field.password')}
                placeholder={t('firstRun.passwordHint', { min: LIMITS.passwordMin })}
                autoComplete="new-password"
                {...form.getInputProps('password')}
              />
              <PasswordInput
                label={t('field.passwordAgain')}
                autoComplete="new-password"
                {...form.getInputProps('passwordAgain')}
              />
            </SimpleGrid>
          </Stack>
        </Paper>
        <Group justify="space-between" mt="md">
          <Button variant="subtle" disabled={create.busy} onClick={onBack}>
            {t('firstRun.back')}
          </Button>
          <Button type="submit" loading={create.busy}>
            {t('firstRun.createEvent')}
          </Button>
        </Group>
      </form>
    </SetupFrame>
  );
}

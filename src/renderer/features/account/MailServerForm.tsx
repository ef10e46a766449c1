import { Alert, Button, Group, NativeSelect, NumberInput, PasswordInput } from '@mantine/core';
import { Checkbox, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import { MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import {
  MAIL_PRESETS,
  MAIL_SECURITIES,
  paceOf,
  mailServerInput,
  USUAL_MAIL_PORT,
  type MailServer,
} from '#shared/mail.ts';
import { MINUTE } from '#shared/time.ts';
import {
  SendTestMailDocument,
  SetMailServerDocument,
  type MailSettingsQuery,
} from './operations.generated.ts';

interface Props {
  saved: MailSettingsQuery['mailSettings']['server'];
}

const draftOf = (saved: Props['saved']): MailServer => ({
  mailHost: saved?.mailHost ?? '',
  port: saved?.port ?? USUAL_MAIL_PORT.starttls,
  security: saved?.security ?? 'starttls',
  mailUser: saved?.mailUser ?? '',
  sender: saved?.sender ?? '',
  password: '',
  perMinute: saved?.perMinute ?? null,
  tokenUrl: saved?.tokenUrl ?? '',
  clientId: saved?.clientId ?? '',
  clientSecret: '',
  authority: saved?.authority ?? '',
});

export function MailServerForm({ saved }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [result, setResult] = useState<string>();
  const form = useCheckedForm(draftOf(saved), mailServerInput);
  const usesOAuth = Boolean(form.values.tokenUrl);
  const preset = MAIL_PRESETS.find(({ mailHost }) => mailHost === form.values.mailHost);
  const save = useAction(async (andTest: boolean) => {
    setResult(undefined);
    const { input: server, was } = form.edit();
    await write(SetMailServerDocument, { server, was }).catch((error: unknown) => {
      form.hear(error);
      throw error;
    });
    form.discard();

    const email =
      andTest && (await write(SendTestMailDocument, {}, { patience: 2 * MINUTE })).sendTestMail;
    setResult(email ? t('mail.page.tested', { email }) : t('mail.page.saved'));
  }, 'in-place');

  async function remove(): Promise<void> {
    await write(SetMailServerDocument, { server: null });
    form.discard();
    setResult(undefined);
  }

  function setSecurity(chosen: string): void {
    const security = mailServerInput.shape.security.parse(chosen);
    const isUsual = form.values.port === USUAL_MAIL_PORT[form.values.security];
    form.setValues({ security, ...(isUsual && { port: USUAL_MAIL_PORT[security] }) });
  }

  return (
    <form noValidate onSubmit={form.onSubmit(() => save.run(false))}>
      <Stack>
        <Group gap="xs">
          {MAIL_PRESETS.map(({ name, mailHost }) => (
            <Button
              key={name}
              size="xs"
              variant="default"
              onClick={() =>
                form.setValues({
                  mailHost,
                  port: USUAL_MAIL_PORT.starttls,
                  security: 'starttls',
                  perMinute: null,
                  tokenUrl: '',
                })
              }
            >
              {name}
            </Button>
          ))}
        </Group>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput
            label={t('field.mailHost')}
            placeholder="smtp.example.com"
            {...form.getInputProps('mailHost')}
          />
          <TextInput label={t('field.sender')} type="email" {...form.getInputProps('sender')} />
          <NativeSelect
            label={t('field.security')}
            data={MAIL_SECURITIES.map((value) => ({ value, label: t(`mail.security.${value}`) }))}
            value={form.values.security}
            onChange={({ currentTarget }) => setSecurity(currentTarget.value)}
          />
          <NumberInput
            label={t('field.port')}
            allowDecimal={false}
            hideControls
            {...form.getInputProps('port')}
          />
          <TextInput
            label={t('field.mailUser')}
            autoComplete="off"
            {...form.getInputProps('mailUser')}
          />
          <PasswordInput
            label={t(usesOAuth ? 'mail.page.refreshToken' : 'field.password')}
            placeholder={saved?.mailUser ? t('mail.page.passwordKept') : undefined}
            autoComplete="new-password"
            {...form.getInputProps('password')}
          />
          <NumberInput
            label={t('field.perMinute')}
            placeholder={String(paceOf({ mailHost: form.values.mailHost }) ?? '')}
            allowDecimal={false}
            hideControls
            error={form.errors.perMinute}
            value={form.values.perMinute ?? ''}
            onChange={(value) =>
              form.setFieldValue('perMinute', value === '' ? null : Number(value))
            }
          />
          <Checkbox
            mt="auto"
            mb={8}
            label={t('mail.page.oauth')}
            checked={usesOAuth}
            onChange={({ currentTarget }) =>
              form.setFieldValue(
                'tokenUrl',
                currentTarget.checked ? (preset?.tokenUrl ?? 'https://') : '',
              )
            }
          />
          {usesOAuth && (
            <>
              <TextInput label={t('field.tokenUrl')} {...form.getInputProps('tokenUrl')} />
              <TextInput label={t('field.clientId')} {...form.getInputProps('clientId')} />
              <PasswordInput
                label={t('field.clientSecret')}
                placeholder={saved?.tokenUrl ? t('mail.page.passwordKept') : undefined}
                autoComplete="off"
                {...form.getInputProps('clientSecret')}
              />
            </>
          )}
        </SimpleGrid>
        <Textarea
          rows={2}
          label={t('field.authority')}
          description={t('mail.page.authority')}
          {...form.getInputProps('authority')}
        />
        <ErrorAlert error={save.error} />
        {result && <Alert icon={<MailCheck />}>{result}</Alert>}
        <Group gap="xs">
          <Button type="submit" disabled={save.busy}>
            {t('app.save')}
          </Button>
          <Button
            variant="default"
            loading={save.busy}
            onClick={() => form.onSubmit(() => save.run(true))()}
          >
            {t('mail.page.test')}
          </Button>
          {saved && (
            <ConfirmButton
              destructive
              label={t('mail.page.remove')}
              question={t('mail.page.removeQuestion')}
              text={t('mail.page.removeText')}
              onConfirm={remove}
            />
          )}
        </Group>
      </Stack>
    </form>
  );
}

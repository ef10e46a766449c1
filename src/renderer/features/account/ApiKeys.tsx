import { Alert, Button, Code, NativeSelect, NumberInput, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { STAFF_ROLES } from '#shared/accounts.ts';
import { apiKeyInput } from '#shared/api-keys.ts';
import type { Role } from '#shared/roles.ts';
import {
  ApiKeysDocument,
  CreateApiKeyDocument,
  RevokeApiKeyDocument,
} from './operations.generated.ts';
import { Row } from './Row.tsx';

export function ApiKeys(): ReactNode {
  const { t, i18n } = useTranslation();
  const write = useWrite();
  const [isAdding, setAdding] = useState(false);
  const [fresh, setFresh] = useState<string>();
  const { data, error } = useRead(ApiKeysDocument, {});
  return (
    <Panel title={t('account.keys.title')} hint={t('account.keys.text')}>
      <Stack gap="xs">
        <ErrorAlert error={error} />
        {fresh && (
          <Alert color="yellow" title={t('account.keys.once')}>
            <Code style={{ userSelect: 'all', overflowWrap: 'anywhere' }}>{fresh}</Code>
          </Alert>
        )}
        {data?.apiKeys.map(({ id, name, role, expiresAt }) => (
          <Row
            key={id}
            title={name}
            detail={`${t(`account.role.${role}`)} · ${t('account.keys.until', { day: new Date(expiresAt).toLocaleDateString(i18n.language) })}`}
          >
            <ConfirmButton
              destructive
              label={t('account.keys.revoke')}
              question={t('account.keys.revokeQuestion', { name })}
              text={t('account.keys.revokeText')}
              onConfirm={() => write(RevokeApiKeyDocument, { id }).then(() => setFresh(undefined))}
            />
          </Row>
        ))}
        <Button variant="default" mr="auto" onClick={() => setAdding(true)}>
          {t('account.keys.add')}
        </Button>
      </Stack>
      {isAdding && <KeyForm onMade={setFresh} onClose={() => setAdding(false)} />}
    </Panel>
  );
}

function KeyForm({
  onMade,
  onClose,
}: {
  onMade: (key: string) => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm({ name: '', staffRole: 'desk-staff' as Role, days: 90 }, apiKeyInput);
  const make = async (): Promise<void> =>
    onMade((await write(CreateApiKeyDocument, form.values)).createApiKey);
  return (
    <FormDialog
      title={t('account.keys.add')}
      verb={t('account.keys.add')}
      form={form}
      onSubmit={make}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('field.name')} {...form.getInputProps('name')} />
      <NativeSelect
        label={t('field.staffRole')}
        data={STAFF_ROLES.map((value) => ({ value, label: t(`account.role.${value}`) }))}
        {...form.getInputProps('staffRole')}
      />
      <NumberInput
        hideControls
        allowDecimal={false}
        label={t('account.keys.days')}
        {...form.getInputProps('days')}
      />
    </FormDialog>
  );
}

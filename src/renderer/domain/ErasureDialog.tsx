import { Alert, List, PasswordInput, Text, TextInput } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';

const OUT_OF_REACH = ['files', 'stations', 'sent', 'database'] as const;

/** What no erasure on the hub can reach. `copies` are files of Foyer's own that it could not open. */
export function OutOfReach({ copies = [] }: { copies?: string[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <div>
      <Text size="sm">{t('erasure.reach')}</Text>
      <List size="sm">
        {copies.map((file) => (
          <List.Item key={file} fw={700}>
            {t('erasure.unreadable', { file })}
          </List.Item>
        ))}
        {OUT_OF_REACH.map((place) => (
          <List.Item key={place}>{t(`erasure.beyond.${place}`)}</List.Item>
        ))}
      </List>
    </div>
  );
}

interface Props {
  title: string;
  verb: string;
  /** What has to be typed. */
  name: string;
  text: string;
  warning: string;
  onConfirm: (confirmation: { name: string; password: string }) => Promise<unknown>;
  onClose: () => void;
}

export function ErasureDialog({
  name: expected,
  text,
  warning,
  onConfirm,
  ...dialog
}: Props): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  return (
    <FormDialog destructive {...dialog} onSubmit={() => onConfirm({ name, password })}>
      <Text>{text}</Text>
      <OutOfReach />
      <Alert color="red" icon={<TriangleAlert />}>
        {warning}
      </Alert>
      <TextInput
        data-autofocus
        label={t('erasure.typeName', { name: expected })}
        autoComplete="off"
        value={name}
        onChange={({ currentTarget }) => setName(currentTarget.value)}
      />
      <PasswordInput
        label={t('erasure.password')}
        autoComplete="current-password"
        value={password}
        onChange={({ currentTarget }) => setPassword(currentTarget.value)}
      />
    </FormDialog>
  );
}

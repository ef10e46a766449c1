import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { roomInput } from '#shared/chat.ts';

interface Props {
  heading: string;
  verb: string;
  title: string;
  onSave: (title: string) => Promise<unknown>;
  onClose: () => void;
}

export function RoomDialog({ heading, verb, title, onSave, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const form = useCheckedForm({ title }, roomInput);
  const save = (): Promise<unknown> => onSave(form.values.title);
  return (
    <FormDialog title={heading} verb={verb} form={form} onSubmit={save} onClose={onClose}>
      <TextInput data-autofocus label={t('chat.room.name')} {...form.getInputProps('title')} />
    </FormDialog>
  );
}

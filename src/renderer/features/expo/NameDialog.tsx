import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { partInput } from '#shared/expo.ts';

interface Props {
  title: string;
  name: string;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, name, onSave, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const form = useCheckedForm({ name }, partInput);
  return (
    <FormDialog
      title={title}
      verb={t('app.save')}
      form={form}
      onSubmit={() => onSave(form.values.name)}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('expo.column.name')} {...form.getInputProps('name')} />
    </FormDialog>
  );
}

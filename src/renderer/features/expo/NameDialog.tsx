import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DraftDialog } from '#renderer/ui/DraftDialog.tsx';
import { useDraft } from '#renderer/ui/use-draft.ts';
import { partInput } from '#shared/expo.ts';

interface Props {
  title: string;
  name: string;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, name, onSave, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const draft = useDraft({ name }, partInput);
  return (
    <DraftDialog
      title={title}
      verb={t('app.save')}
      draft={draft}
      onSave={() => onSave(draft.values.name)}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('expo.column.name')} {...draft.text('name')} />
    </DraftDialog>
  );
}

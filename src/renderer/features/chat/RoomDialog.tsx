import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DraftDialog } from '#renderer/ui/DraftDialog.tsx';
import { useDraft } from '#renderer/ui/use-draft.ts';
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
  const draft = useDraft({ title }, roomInput);
  const save = (): Promise<unknown> => onSave(draft.values.title);
  return (
    <DraftDialog title={heading} verb={verb} draft={draft} onSave={save} onClose={onClose}>
      <TextInput data-autofocus label={t('chat.room.name')} {...draft.text('title')} />
    </DraftDialog>
  );
}

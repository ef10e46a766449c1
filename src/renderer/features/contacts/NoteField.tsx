import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONTACT_LIMITS } from '#shared/contacts.ts';

interface Props {
  initial: string;
  onChange: (note: string) => void;
}

export function NoteField({ initial, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const [note, setNote] = useState(initial);
  return (
    <TextInput
      data-autofocus
      w="100%"
      label={t('field.contactNote')}
      description={t('people.contacts.noteHint', { used: note.length, max: CONTACT_LIMITS.note })}
      styles={{ description: { color: 'inherit' } }}
      maxLength={CONTACT_LIMITS.note}
      value={note}
      onChange={({ target }) => {
        const line = target.value.replaceAll('\0', '');
        setNote(line);
        onChange(line);
      }}
    />
  );
}

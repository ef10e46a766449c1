import { Input, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LEAD_LIMITS, type LeadRemarks } from '#shared/leads.ts';
import { StarsInput } from './Stars.tsx';

interface Props {
  initial: LeadRemarks;
  onChange: (remarks: LeadRemarks) => void;
}

export function RemarkFields({ initial, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const [remarks, setRemarks] = useState(initial);
  function change(changes: Partial<LeadRemarks>): void {
    setRemarks({ ...remarks, ...changes });
    onChange({ ...remarks, ...changes });
  }
  return (
    <Stack gap="xs" w="100%">
      <Input.Wrapper label={t('field.leadRating')} labelElement="div">
        <StarsInput
          value={remarks.leadRating ?? 0}
          onChange={(stars) => change({ leadRating: stars || null })}
        />
      </Input.Wrapper>
      <TextInput
        label={t('field.leadNote')}
        description={`${remarks.leadNote.length}/${LEAD_LIMITS.note}`}
        maxLength={LEAD_LIMITS.note}
        value={remarks.leadNote}
        onChange={({ target }) => change({ leadNote: target.value.replaceAll('\0', '') })}
      />
    </Stack>
  );
}

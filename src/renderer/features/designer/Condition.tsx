import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BadgeElement } from '#shared/badge/template.ts';
import { LIMITS } from '#shared/limits.ts';

interface Props {
  when: BadgeElement['when'];
  /** The name of each field, for people. */
  labels: Record<string, string>;
  onChange: (when: BadgeElement['when']) => void;
}

/** For whom an element prints. */
export function Condition({ when, labels, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const offered = Object.entries({ ...(when && { [when.field]: when.field }), ...labels });
  return (
    <SimpleGrid cols={when ? 2 : 1} spacing="xs">
      <NativeSelect
        size="xs"
        label={t('designer.when.label')}
        value={when?.field ?? ''}
        data={[
          { value: '', label: t('designer.when.always') },
          ...offered.map(([value, label]) => ({ value, label })),
        ]}
        onChange={({ target }) => onChange(target.value ? { field: target.value } : undefined)}
      />
      {when && (
        <TextInput
          size="xs"
          label={t('designer.when.is')}
          placeholder={t('designer.when.anything')}
          maxLength={LIMITS.name}
          value={when.is ?? ''}
          onChange={({ target }) => onChange({ ...when, is: target.value || undefined })}
        />
      )}
    </SimpleGrid>
  );
}

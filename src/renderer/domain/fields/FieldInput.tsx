import { Checkbox, Group, NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readDayNumbers } from '#shared/days.ts';
import { readValue } from '#shared/field-values.ts';
import { FIELD_LIMITS, labelOf, type Field } from '#shared/fields.ts';
import { formatDay } from './wording.ts';

interface Props {
  field: Field;
  /** The edition's. */
  days?: string[];
  value?: string;
  error?: ReactNode;
  onChange: (value: string) => void;
}

/** A value that was imported and does not fit stays in view, so that saving never loses it unseen. */
export function FieldInput({ field, days = [], value = '', error, onChange }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const { type, required } = field;
  const read = readValue({ days }, field, value);
  const common = { label: labelOf(field, i18n.language), withAsterisk: required, error };

  if (type === 'days' && read !== null && days.length > 0) {
    return (
      <DaysInput
        {...common}
        description={t('field.daysHint')}
        days={days}
        value={readDayNumbers({ days }, value) ?? []}
        onChange={(numbers) => onChange(numbers.join(', '))}
      />
    );
  }
  if (type === 'choice' || type === 'yes-no') {
    const answers = (['yes', 'no'] as const).map((word) => ({
      value: word,
      label: t(`field.${word}`),
    }));
    return (
      <NativeSelect
        {...common}
        data={[
          '',
          ...(type === 'choice' ? new Set(field.choices) : answers),
          ...(read === null ? [value] : []),
        ]}
        value={read ?? value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
    );
  }
  const isDate = type === 'date' && read !== null;
  return (
    <TextInput
      {...common}
      type={isDate ? 'date' : 'text'}
      inputMode={['number', 'amount', 'amount-due'].includes(type) ? 'decimal' : undefined}
      autoComplete="off"
      maxLength={FIELD_LIMITS.value}
      value={isDate ? read : value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

interface DaysProps {
  label: string;
  description: string;
  error?: ReactNode;
  days: string[];
  /** Counted from 1. */
  value: number[];
  onChange: (numbers: number[]) => void;
}

export function DaysInput({ days, value, onChange, ...wording }: DaysProps): ReactNode {
  const { language } = useTranslation().i18n;
  return (
    <Checkbox.Group
      {...wording}
      value={value.map(String)}
      onChange={(ticked) => onChange(ticked.map(Number).toSorted((a, b) => a - b))}
    >
      <Group my="xs">
        {days.map((day, at) => (
          <Checkbox key={day} value={String(at + 1)} label={formatDay(day, language)} />
        ))}
      </Group>
    </Checkbox.Group>
  );
}

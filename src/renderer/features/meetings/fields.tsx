import { Checkbox, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MEETING_LIMITS } from '#shared/meetings.ts';

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function MessageField({ value, onChange }: Props<string>): ReactNode {
  const { t } = useTranslation();
  const max = MEETING_LIMITS.message;
  return (
    <Textarea
      label={t('field.message')}
      description={t('meetings.request.messageHint', { max })}
      autosize
      minRows={2}
      value={value}
      error={value.length > max && t('error.too_long', { field: t('field.message'), max })}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

export function ShareEmailField({ value, onChange }: Props<boolean>): ReactNode {
  const { t } = useTranslation();
  return (
    <Checkbox
      label={t('meetings.request.sharesEmail')}
      description={t('meetings.request.sharesEmailHint')}
      checked={value}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  );
}

import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { toIso } from '#shared/time.ts';
import { fromWallTime, toWallTime } from '#shared/wall-time.ts';
import { useSite } from './site.ts';

interface Props extends Omit<TextInputProps, 'value' | 'defaultValue' | 'onChange'> {
  /** Milliseconds since 1970; null while the field is empty or half typed. */
  value?: number | null;
  onChange: (at: number | null) => void;
}

/** A date and time on the event's clock, whatever the device's is. */
export function EventTimeInput({ value, onChange, ...input }: Props): ReactNode {
  const { timezone: zone } = useSite();
  return (
    <TextInput
      type="datetime-local"
      max="9999-12-31T23:59"
      defaultValue={value ? toWallTime(toIso(value), zone) : ''}
      onChange={({ currentTarget }) => {
        const typed = fromWallTime(currentTarget.value, zone);
        onChange(Number.isNaN(typed) ? null : typed);
      }}
      {...input}
    />
  );
}

import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props<T> {
  label: string;
  options: readonly T[];
  value: T;
  labelOf: (option: T) => string;
  onChange: (option: T) => void;
}

/** A select whose options keep their own type. */
export function Choice<T extends string | number | boolean | null>({
  label,
  options,
  value,
  labelOf,
  onChange,
}: Props<T>): ReactNode {
  return (
    <NativeSelect
      label={label}
      data={options.map((option) => ({ value: String(option), label: labelOf(option) }))}
      value={String(value)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] as T)}
    />
  );
}

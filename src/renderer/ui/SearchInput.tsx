import { TextInput, type TextInputProps } from '@mantine/core';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '#shared/limits.ts';

interface Props extends Omit<TextInputProps, 'onChange'> {
  /** Names the field from inside, where it has no `label`. */
  prompt?: string;
  onType: (text: string) => void;
}

export function SearchInput({ prompt, onType, ...input }: Props): ReactNode {
  return (
    <TextInput
      type="search"
      aria-label={prompt}
      placeholder={prompt}
      leftSection={<Search size={16} aria-hidden />}
      maxLength={LIMITS.search}
      onChange={({ currentTarget }) => onType(currentTarget.value)}
      {...input}
    />
  );
}

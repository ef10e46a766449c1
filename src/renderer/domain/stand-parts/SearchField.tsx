import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '#shared/limits.ts';

const PAUSE_MS = 250;

interface Props {
  label: string;
  onSearch: (query: string) => void;
}

export function SearchField({ label, onSearch }: Props): ReactNode {
  const search = useDebouncedCallback(onSearch, PAUSE_MS);
  return (
    <TextInput
      type="search"
      flex={1}
      aria-label={label}
      placeholder={label}
      maxLength={LIMITS.search}
      leftSection={<Search size={16} />}
      onChange={({ target }) => search(target.value.trim())}
    />
  );
}

import { useDebouncedCallback } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';

const PAUSE_MS = 250;

interface Props {
  label: string;
  onSearch: (query: string) => void;
}

export function SearchField({ label, onSearch }: Props): ReactNode {
  const search = useDebouncedCallback(onSearch, PAUSE_MS);
  return <SearchInput flex={1} prompt={label} onType={(value) => search(value.trim())} />;
}

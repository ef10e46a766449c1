import { useSearchParams } from 'react-router';

/** The page's query, so that a tab or a filter survives a reload and the way back. Empty drops one. */
export function useAddress(): [URLSearchParams, (changes: Record<string, string | null>) => void] {
  const [query, setQuery] = useSearchParams();
  return [
    query,
    (changes) => {
      const entries = Object.entries({ ...Object.fromEntries(query), ...changes });
      const kept = entries.flatMap(([name, value]): [string, string][] =>
        value ? [[name, value]] : [],
      );
      setQuery(kept, { replace: true, preventScrollReset: true });
    },
  ];
}

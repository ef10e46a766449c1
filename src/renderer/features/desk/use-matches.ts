import { useDebouncedValue } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import type { DeskTicket } from '#shared/desk.ts';
import { LIMITS } from '#shared/limits.ts';
import { onlyThese, type Matches } from '#shared/ticket-search.ts';
import type { Desk } from './desk.ts';

/** Longer than the gap between a scanner's keys, so that a scan starts no search. */
const SETTLE_MS = 35;

export interface Found extends Matches<DeskTicket> {
  query: string;
  /** Where the page that came last begins. */
  newFrom: number;
  error?: unknown;
}

/** What was found last, which may be for an earlier text: compare its `query`. */
export function useMatches(desk: Desk, text: string): { found: Found | null; more: () => void } {
  const [query] = useDebouncedValue(text, SETTLE_MS);
  const [found, setFound] = useState<Found | null>(null);
  if (found && text.length < LIMITS.searchMin) setFound(null);

  useEffect(() => {
    if (query.length < LIMITS.searchMin) return undefined;
    let wanted = true;
    desk.search({ query }).then(
      (page) => wanted && setFound({ ...page, query, newFrom: 0 }),
      (error: unknown) => wanted && setFound({ ...onlyThese([]), query, newFrom: 0, error }),
    );
    return () => void (wanted = false);
  }, [desk, query]);

  function more(): void {
    if (!found) return;
    const { items, next: after } = found;
    const replace = (next: Found): void => setFound((last) => (last === found ? next : last));
    desk.search({ query: found.query, after }).then(
      (page) => {
        const added = page.items.filter(({ id }) => items.every((shown) => shown.id !== id));
        replace({
          ...page,
          query: found.query,
          items: [...items, ...added],
          newFrom: items.length,
        });
      },
      (error: unknown) => replace({ ...found, newFrom: 0, error }),
    );
  }

  return { found, more };
}

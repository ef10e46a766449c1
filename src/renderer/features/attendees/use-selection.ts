import { useState } from 'react';
import { ATTENDEE_LIMITS } from '#shared/attendees.ts';
import type { Attendee } from './use-attendees.ts';

export interface Selection {
  /** Everything that matches the filters, on whatever page. */
  isAll: boolean;
  picked: Attendee[];
  has(attendee: Attendee): boolean;
  set(attendees: Attendee[], selected: boolean): void;
  selectAll(): void;
  clear(): void;
}

/** It lasts from page to page. Unticking a row of "all" leaves the rest of the page in view. */
export function useSelection(inView: Attendee[]): Selection {
  const [chosen, setChosen] = useState<Attendee[] | 'all'>([]);
  const isAll = chosen === 'all';
  const picked = isAll ? inView : chosen;
  const ids = new Set(picked.map(({ id }) => id));
  return {
    isAll,
    picked,
    has: ({ id }) => ids.has(id),
    set(attendees, selected) {
      const others = picked.filter(({ id }) => !attendees.some((other) => other.id === id));
      setChosen(selected ? [...others, ...attendees].slice(0, ATTENDEE_LIMITS.selection) : others);
    },
    selectAll: () => setChosen('all'),
    clear: () => setChosen([]),
  };
}

import { useState } from 'react';
import { ATTENDEE_LIMITS } from '#shared/attendees.ts';
import type { Attendee } from './use-attendees.ts';

export interface Selection {
  /** Everything that matches the filters, on whatever page. */
  isAll: boolean;
  /** The rows that were ticked or, with `isAll`, unticked. */
  picked: Attendee[];
  has(attendee: Attendee): boolean;
  set(attendees: Attendee[], selected: boolean): void;
  selectAll(): void;
  clear(): void;
}

/** It lasts from page to page, and "all" stays all but the rows that are unticked. */
export function useSelection(): Selection {
  const [{ isAll, picked }, setState] = useState({ isAll: false, picked: [] as Attendee[] });
  const ids = new Set(picked.map(({ id }) => id));
  return {
    isAll,
    picked,
    has: ({ id }) => ids.has(id) !== isAll,
    set(attendees, selected) {
      const others = picked.filter(({ id }) => !attendees.some((other) => other.id === id));
      const next = selected === isAll ? others : [...others, ...attendees];
      setState({ isAll, picked: next.slice(0, ATTENDEE_LIMITS.selection) });
    },
    selectAll: () => setState({ isAll: true, picked: [] }),
    clear: () => setState({ isAll: false, picked: [] }),
  };
}

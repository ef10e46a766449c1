import { useEffect, useState, type RefCallback } from 'react';
import { z } from 'zod';
import type { Visited } from './route.ts';
import { STORAGE_KEYS } from './storage-keys.ts';
import { keepIfRoom, readStored, writeStored } from './stored.ts';

const KEYS: Record<Visited, string> = {
  room: STORAGE_KEYS.visitedRoom,
  speech: STORAGE_KEYS.visitedSpeech,
  jobOffer: STORAGE_KEYS.visitedJobOffer,
};

export const forgetVisited = (kind: Visited): void => writeStored(KEYS[kind], null);

// A frame later, since the navigation itself scrolls after the list is drawn.
const scrollBack: RefCallback<HTMLElement> = (element) =>
  void requestAnimationFrame(() => element?.scrollIntoView({ block: 'center' }));

interface VisitedItem {
  /** The one last visited, as of when the page opened. */
  id: string | undefined;
  /** Give each item of a list `ref={refFor(item.id)}`, and the one last visited scrolls into view. */
  refFor: (id: string | number) => RefCallback<HTMLElement> | undefined;
}

/** For an item's own page: remembers it, so that its list can come back to it. */
export function useVisit(kind: Visited, id: string | number | undefined): void {
  useEffect(() => {
    if (id !== undefined) keepIfRoom(KEYS[kind], String(id));
  }, [kind, id]);
}

/** The room, speech or job offer to come back to. The table of routes says when it is forgotten. */
export function useVisited(kind: Visited): VisitedItem {
  const [last] = useState(() => readStored(KEYS[kind], z.string()));
  return {
    id: last,
    refFor: (id) => (String(id) === last ? scrollBack : undefined),
  };
}

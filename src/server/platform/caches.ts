import type { Hub } from './hub.ts';

/**
 * Declares something that a process holds in memory for each hub. Returns the way to reach it,
 * which makes it on first use, and finds the same one from inside a transaction.
 */
export function hubCache<Value>(make: () => Value): (hub: Hub) => Value {
  return ({ caches }) => {
    if (!caches.has(make)) caches.set(make, make());
    return caches.get(make) as Value;
  };
}

// The address bar names the edition, as /e/CONTAINER/EDITION/…, but the router never sees that
// part. So pages link and match by plain paths, and every link still carries the edition.
import { parsePath, type Location, type To, type UNSAFE_createRouter } from 'react-router';
import { routeAt } from './route-rules.ts';

type History = Parameters<typeof UNSAFE_createRouter>[0]['history'];

export interface EditionChoice {
  containerId: number;
  editionId: number;
}

export interface EditionHistory {
  history: History;
  /** Null for the site's default edition. */
  choice: () => EditionChoice | null;
  subscribe: (listener: () => void) => () => void;
}

export function splitEdition(pathname: string): { named: EditionChoice | null; rest: string } {
  const match = /^\/e\/(\d{1,9})\/(\d{1,9})(?:\/+(.*))?$/.exec(pathname);
  if (!match) return { named: null, rest: pathname };
  const named = { containerId: Number(match[1]), editionId: Number(match[2]) };
  return { named, rest: `/${match[3] ?? ''}` };
}

/** Unknown paths are among them. */
function isUnprefixed(pathname: string): boolean {
  const route = routeAt(pathname);
  return !route || route.unprefixed === true;
}

export function withEditionInAddress(inner: History): EditionHistory {
  let choice = splitEdition(inner.location.pathname).named;
  const listeners = new Set<() => void>();

  function choose(next: EditionChoice | null): void {
    if (next?.containerId === choice?.containerId && next?.editionId === choice?.editionId) return;
    choice = next;
    for (const listener of listeners) listener();
  }

  function prefixed(to: To): To {
    const path = typeof to === 'string' ? parsePath(to) : to;
    if (!choice || !path.pathname || isUnprefixed(path.pathname)) return to;
    const rest = path.pathname === '/' ? '' : path.pathname;
    return { ...path, pathname: `/e/${choice.containerId}/${choice.editionId}${rest}` };
  }

  const plain = (location: Location): Location => ({
    ...location,
    pathname: splitEdition(location.pathname).rest,
  });

  const writeWith =
    (method: 'push' | 'replace') =>
    (to: To, state?: unknown): void => {
      inner[method](prefixed(to), state);
      choose(splitEdition(inner.location.pathname).named ?? choice);
    };

  return {
    choice: () => choice,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    history: {
      ...inner,
      get action() {
        return inner.action;
      },
      get location() {
        return plain(inner.location);
      },
      createHref: (to) => inner.createHref(prefixed(to)),
      push: writeWith('push'),
      replace: writeWith('replace'),
      listen: (listener) =>
        inner.listen((update) => {
          const { named, rest } = splitEdition(update.location.pathname);
          // A page that never names the edition is about the last one named.
          if (named || !isUnprefixed(rest)) choose(named);
          listener({ ...update, location: plain(update.location) });
        }),
    },
  };
}

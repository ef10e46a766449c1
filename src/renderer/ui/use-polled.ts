import { useCallback, useState } from 'react';
import { useLive, type Subscribe } from './use-live.ts';

export interface Polled<T> {
  /** The last answer. It stays when a later try fails. */
  value: T | undefined;
  error: unknown;
  reload: () => void;
}

/** Loads a value every so often while the page is in view. `load` must keep its identity. */
export function usePolled<T>(load: () => Promise<T>, everyMs: number): Polled<T> {
  const [bell] = useState(() => new EventTarget());
  const subscribe = useCallback<Subscribe>(
    (onChange) => {
      function ifInView(): void {
        if (!document.hidden) onChange();
      }
      const timer = setInterval(ifInView, everyMs);
      document.addEventListener('visibilitychange', ifInView);
      bell.addEventListener('ring', onChange);
      return () => {
        clearInterval(timer);
        document.removeEventListener('visibilitychange', ifInView);
        bell.removeEventListener('ring', onChange);
      };
    },
    [bell, everyMs],
  );
  return { ...useLive(load, subscribe), reload: () => void bell.dispatchEvent(new Event('ring')) };
}

import { equal } from '@wry/equality';
import { useEffect, useState } from 'react';

export type Subscribe = (onChange: () => void) => () => void;

const every =
  (ms: number): Subscribe =>
  (onChange) => {
    const timer = setInterval(onChange, ms);
    return () => clearInterval(timer);
  };

interface Live<T> {
  /** The last answer from this `load`. It stays when a later try fails. */
  value: T | undefined;
  error: unknown;
}

/**
 * Loads a value from the station or a device, and again whenever `subscribe` says so, or every so
 * many milliseconds: one load at a time. Both functions must keep their identity between renders.
 */
export function useLive<T>(load: () => Promise<T>, subscribe?: Subscribe | number): Live<T> {
  const [state, setState] = useState<Partial<Live<T>> & { load?: unknown }>({});

  useEffect(() => {
    const life = { ended: false, loading: false, stale: false, shown: {} };
    async function reload(): Promise<void> {
      life.stale = true;
      if (life.loading) return;
      life.loading = true;
      while (life.stale && !life.ended) {
        life.stale = false;
        const result = await load().then(
          (value) => ({ value, error: undefined }),
          (error: unknown) => ({ error }),
        );
        if (life.ended || equal(result, life.shown)) continue;
        life.shown = result;
        setState((last) => ({ ...(last.load === load && last), ...result, load }));
      }
      life.loading = false;
    }
    const follow = typeof subscribe === 'number' ? every(subscribe) : subscribe;
    const unsubscribe = follow?.(() => void reload());
    void reload();
    return () => {
      life.ended = true;
      unsubscribe?.();
    };
  }, [load, subscribe]);

  return state.load === load
    ? { value: state.value, error: state.error }
    : { value: undefined, error: undefined };
}

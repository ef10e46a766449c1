import { notifications } from '@mantine/notifications';
import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { explain } from '#shared/texts/index.ts';
import { refusalOf } from './refusal-of.ts';

export interface Action<Args extends unknown[]> {
  /** Keeps its identity between renders. */
  run: (...args: Args) => void;
  busy: boolean;
  /** Why the last run failed, if it did. */
  error: unknown;
}

/** Something that the user asks for. A failure shows as a snackbar, unless the caller shows it in place. */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
  errors: 'snackbar' | 'in-place' = 'snackbar',
): Action<Args> {
  const { t } = useTranslation();
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  function start(...args: Args): void {
    setState({ busy: true });
    work(...args).then(
      () => setState({ busy: false }),
      (error: unknown) => {
        setState({ busy: false, error });
        if (errors === 'snackbar')
          notifications.show({ color: 'red', message: explain(t, refusalOf(error)) });
      },
    );
  }
  const latest = useRef(start);
  useLayoutEffect(() => void (latest.current = start));
  const run = useCallback((...args: Args) => latest.current(...args), []);
  return { run, busy: state.busy, error: state.error };
}

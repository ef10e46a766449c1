import { Button, Stack } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { explain } from '#shared/texts/index.ts';
import { refusalOf } from './refusal-of.ts';

/** There is one at most, and the next action takes it away, so it never repeats an old wish. */
const SEND_AGAIN = 'send-again';

export interface Action<Args extends unknown[]> {
  /** Keeps its identity between renders. */
  run: (...args: Args) => void;
  busy: boolean;
  /** Why the last run failed, if it did. */
  error: unknown;
}

/**
 * Something that the user asks for. A failure shows as a snackbar, unless the caller shows it in
 * place and is still on the screen to do so.
 */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
  errors: 'snackbar' | 'in-place' = 'snackbar',
): Action<Args> {
  const { t } = useTranslation();
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const isShown = useRef(true);

  function announce(error: unknown, again: () => void): void {
    const refusal = refusalOf(error);
    const text = explain(t, refusal);
    if (refusal.code !== 'error.outcome_unknown')
      return void notifications.show({ color: 'red', message: text });
    const message = (
      <Stack gap={6} align="flex-start">
        {text}
        <Button size="compact-sm" variant="default" onClick={again}>
          {t('app.sendAgain')}
        </Button>
      </Stack>
    );
    notifications.show({ id: SEND_AGAIN, color: 'red', autoClose: false, message });
  }

  function start(...args: Args): void {
    notifications.hide(SEND_AGAIN);
    setState({ busy: true });
    work(...args).then(
      () => setState({ busy: false }),
      (error: unknown) => {
        setState({ busy: false, error });
        if (errors === 'snackbar' || !isShown.current) announce(error, () => start(...args));
      },
    );
  }
  const latest = useRef(start);
  useLayoutEffect(() => {
    [latest.current, isShown.current] = [start, true];
    return () => void (isShown.current = false);
  });
  const run = useCallback((...args: Args) => latest.current(...args), []);
  return { run, busy: state.busy, error: state.error };
}

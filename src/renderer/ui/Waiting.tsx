import { Button, Loader, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorAlert, Failure } from './Failure.tsx';
import { LoadingScreen } from './LoadingScreen.tsx';
import { useAction } from './use-action.tsx';

interface Props {
  error?: unknown;
  reload: () => unknown;
  /** It stands in for a part of a screen, not for all of it. */
  part?: boolean;
}

/** Stands in for what is loading, or could not be loaded. */
export function Waiting({ error, reload, part }: Props): ReactNode {
  const { t } = useTranslation();
  const again = useAction(async () => reload(), 'in-place');
  if (!part) return error ? <Failure error={error} onRetry={reload} /> : <LoadingScreen />;
  return (
    <Stack align="center" py="xl">
      <ErrorAlert error={error} />
      {error ? (
        <Button variant="default" loading={again.busy} onClick={() => again.run()}>
          {t('app.retry')}
        </Button>
      ) : (
        <Loader component="output" aria-label={t('app.loading')} />
      )}
    </Stack>
  );
}

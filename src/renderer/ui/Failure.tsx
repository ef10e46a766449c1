import { Alert, Button } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { CloudOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { explain } from '#shared/texts/index.ts';
import { SECOND } from '#shared/time.ts';
import { Notice } from './Notice.tsx';
import { isOutage, refusalOf } from './refusal-of.ts';

/** A screen that could not be loaded. While the hub is out of reach, it keeps trying by itself. */
export function Failure({ error, onRetry }: { error: unknown; onRetry: () => unknown }): ReactNode {
  const { t } = useTranslation();
  const refusal = refusalOf(error);
  const offline = isOutage(error);
  const retry = (): void => void Promise.resolve(onRetry()).catch(() => null);
  useInterval(() => offline && retry(), 5 * SECOND, { autoInvoke: true });
  return (
    <Notice
      page
      icon={offline ? CloudOff : TriangleAlert}
      title={t(offline ? 'app.offline' : 'app.failed')}
      text={explain(t, refusal)}
    >
      <Button onClick={retry}>{t('app.retry')}</Button>
    </Notice>
  );
}

/** Why a form or an action failed, shown in place. Nothing while there is no error. */
export function ErrorAlert({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  if (!error) return null;
  return (
    <Alert color="red" icon={<TriangleAlert />}>
      {explain(t, refusalOf(error))}
    </Alert>
  );
}

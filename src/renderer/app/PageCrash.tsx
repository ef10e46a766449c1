import { useWindowEvent } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { Failure } from '#renderer/ui/Failure.tsx';

/** A page that threw, or whose code could not be fetched. */
export function PageCrash(): ReactNode {
  useWindowEvent('online', () => location.reload());
  return <Failure error={useRouteError()} onRetry={() => location.reload()} />;
}

import { useQuery } from '@apollo/client/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useHost } from '#renderer/domain/host.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useIsSignedIn } from '#renderer/domain/tokens.ts';
import { useViewer, ViewerContext } from '#renderer/domain/viewer.ts';
import { Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { ViewerDocument, type ViewerQuery } from '#shared/generated/graphql.ts';
import { can, type Permission } from '#shared/roles.ts';
import { useStationViewer } from './use-station-viewer.ts';

/** Every redirect keeps the query. */
export function Redirect({ to }: { to: string }): ReactNode {
  const { search } = useLocation();
  return <Navigate to={{ pathname: to, search }} replace />;
}

export function SignedOut(): ReactNode {
  return useIsSignedIn() ? <Redirect to="/" /> : <Outlet />;
}

export function SignedIn(): ReactNode {
  const { app } = useHost();
  if (!useIsSignedIn()) return <Redirect to="/auth/login" />;
  return app ? <AtStation /> : <InBrowser />;
}

function InBrowser(): ReactNode {
  const { editionId } = useSite();
  const { data, error, refetch } = useQuery(ViewerDocument, {
    variables: { editionId },
    fetchPolicy: 'network-only',
  });
  return <WithViewer viewer={data?.viewer} error={error} retry={refetch} />;
}

function AtStation(): ReactNode {
  return <WithViewer {...useStationViewer()} />;
}

interface Looked {
  viewer?: ViewerQuery['viewer'];
  error?: unknown;
  retry: () => unknown;
}

function WithViewer({ viewer, error, retry }: Looked): ReactNode {
  const { pathname } = useLocation();
  if (!viewer) return error ? <Failure error={error} onRetry={retry} /> : <LoadingScreen />;

  const hasAccess = viewer.roles.length > 0;
  if (hasAccess === (pathname === '/no-participant'))
    return <Redirect to={hasAccess ? '/' : '/no-participant'} />;
  return (
    <ViewerContext value={viewer}>
      <Outlet />
    </ViewerContext>
  );
}

/** Spares people a page that they cannot use. It is the hub that keeps them out. */
export function Needs({ permission }: { permission: Permission }): ReactNode {
  const { t } = useTranslation();
  if (can(useViewer().roles, permission)) return <Outlet />;
  return <Notice icon={Lock} title={t('app.notAllowed')} text={t('error.access_denied')} />;
}

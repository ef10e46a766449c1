import { useQuery } from '@apollo/client/react';
import { Lock } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useHost } from '#renderer/domain/host.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useIsSignedIn, useTokens } from '#renderer/domain/tokens.ts';
import { useViewer, ViewerContext } from '#renderer/domain/viewer.ts';
import { Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { ViewerDocument } from '#shared/generated/graphql.ts';
import { can, type Permission } from '#shared/roles.ts';

/** Every redirect keeps the query. */
export function Redirect({ to }: { to: string }): ReactNode {
  const { search } = useLocation();
  return <Navigate to={{ pathname: to, search }} replace />;
}

export function SignedOut(): ReactNode {
  return useIsSignedIn() ? <Redirect to="/" /> : <Outlet />;
}

export function SignedIn(): ReactNode {
  return useIsSignedIn() ? <WithViewer /> : <Redirect to="/auth/login" />;
}

function WithViewer(): ReactNode {
  const { editionId } = useSite();
  const { data, error, refetch } = useQuery(ViewerDocument, {
    variables: { editionId },
    fetchPolicy: 'network-only',
  });
  const { pathname } = useLocation();
  if (!data) return error ? <Failure error={error} onRetry={refetch} /> : <LoadingScreen />;

  const { viewer } = data;
  const hasAccess = viewer.roles.length > 0;
  if (hasAccess === (pathname === '/no-participant'))
    return <Redirect to={hasAccess ? '/' : '/no-participant'} />;
  return (
    <ViewerContext value={viewer}>
      {can(viewer.roles, 'workDesk') ? <AtStation /> : <Outlet />}
    </ViewerContext>
  );
}

/** Tells this computer's station, if there is one, who is working at it. */
function AtStation(): ReactNode {
  const { app } = useHost();
  const tokens = useTokens();
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<'waiting' | 'ready' | { error: unknown }>(
    app ? 'waiting' : 'ready',
  );
  useEffect(() => {
    app?.call('desk.signIn', { accessToken: tokens.access() ?? '' }).then(
      () => setState('ready'),
      (error: unknown) => setState({ error }),
    );
    return () => void app?.call('desk.signOut', undefined).catch(() => null);
  }, [app, tokens, attempt]);

  if (state === 'ready') return <Outlet />;
  return state === 'waiting' ? (
    <LoadingScreen />
  ) : (
    <Failure error={state.error} onRetry={() => setAttempt(attempt + 1)} />
  );
}

/** Spares people a page that they cannot use. It is the hub that keeps them out. */
export function Needs({ permission }: { permission: Permission }): ReactNode {
  const { t } = useTranslation();
  if (can(useViewer().roles, permission)) return <Outlet />;
  return <Notice icon={Lock} title={t('app.notAllowed')} text={t('error.access_denied')} />;
}

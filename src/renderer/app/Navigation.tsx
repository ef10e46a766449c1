import { Suspense, useEffect, useRef, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';
import { LOGIN_PATH } from '#renderer/domain/route.ts';
import { useAccountId, useIsSignedIn } from '#renderer/domain/tokens.ts';
import { lazyPart } from '#renderer/domain/translator.ts';
import { forgetVisited } from '#renderer/domain/visited.ts';
import { noteArrival, wantArrival } from '#renderer/domain/wanted-page.ts';
import { useTrail } from '#renderer/ui/going-back.ts';
import { splitEdition } from './edition-history.ts';
import { Redirect } from './guards.tsx';
import { forgottenBetween, redirectFor } from './route-rules.ts';
import { useScrolling } from './use-scrolling.ts';
import { usePageView } from './use-page-view.ts';

const Courier = lazyPart(() => import('#renderer/domain/outbox/Courier.tsx'));

/** What happens at every navigation, whatever the page. */
export function Navigation(): ReactNode {
  const { pathname } = useLocation();
  const redirect = redirectFor(pathname, useIsSignedIn());
  const accountId = useAccountId();
  useScrolling();
  useTrail();
  usePageView(redirect ? null : pathname);

  // A sign-in that turns out to have ended is as good as none.
  useEffect(() => {
    if (redirect === LOGIN_PATH) wantArrival();
  }, [redirect]);

  const previous = useRef(pathname);
  useEffect(() => {
    for (const kind of forgottenBetween(previous.current, pathname)) forgetVisited(kind);
    if (previous.current !== pathname) noteArrival();
    previous.current = pathname;
  }, [pathname]);

  // A link into another edition: the history has taken note of it.
  const { named, rest } = splitEdition(pathname);
  const elsewhere = named ? rest : redirect;
  return (
    <>
      {elsewhere ? <Redirect to={elsewhere} /> : <Outlet />}
      <Suspense>{accountId && <Courier key={accountId} accountId={accountId} />}</Suspense>
    </>
  );
}

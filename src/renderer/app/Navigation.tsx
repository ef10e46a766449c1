import { useEffect, useRef, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useIsSignedIn } from '#renderer/domain/tokens.ts';
import { forgetVisited } from '#renderer/domain/visited.ts';
import { splitEdition } from './edition-history.ts';
import { Redirect } from './guards.tsx';
import { forgottenBetween, redirectFor } from './route-rules.ts';
import { useScrolling } from './use-scrolling.ts';
import { usePageView } from './use-page-view.ts';
import { useHasPage } from './use-standing.ts';

/** What happens at every navigation, whatever the page. */
export function Navigation(): ReactNode {
  const { pathname } = useLocation();
  const redirect = redirectFor(pathname, useIsSignedIn(), useHasPage());
  useScrolling();
  usePageView(redirect ? null : pathname);

  const previous = useRef(pathname);
  useEffect(() => {
    for (const kind of forgottenBetween(previous.current, pathname)) forgetVisited(kind);
    previous.current = pathname;
  }, [pathname]);

  // A link into another edition: the history has taken note of it.
  const { named, rest } = splitEdition(pathname);
  if (named) return <Redirect to={rest} />;
  return redirect ? <Redirect to={redirect} /> : <Outlet />;
}

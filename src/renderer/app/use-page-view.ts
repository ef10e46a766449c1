import { useEffect } from 'react';
import { useHost } from '#renderer/domain/host.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ANALYTICS_SCRIPT_PATH, PAGE_VIEW_EVENT, pageViewsPath } from '#shared/tracking.ts';
import { loadScript } from './load-script.ts';
import { routeAt } from './route-rules.ts';

/** A page that redirects at once was not seen. */
const SEEN_AFTER_MS = 300;

/** Reports the route's pattern and never the address, which may name a person. */
export function usePageView(pathname: string | null): void {
  const { id, firstPartyAnalytics, serverSideTracking } = useSite();
  // The desktop app runs no code from a hub.
  const usesScript = useHost().app === null && !serverSideTracking;
  const counts = firstPartyAnalytics || serverSideTracking;

  useEffect(() => {
    const route = pathname === null ? undefined : routeAt(pathname)?.path;
    if (!route) return undefined;
    const script = usesScript ? loadScript(`${ANALYTICS_SCRIPT_PATH}?id=${id}`) : undefined;
    async function report(): Promise<void> {
      await script;
      dispatchEvent(new CustomEvent(PAGE_VIEW_EVENT, { detail: route }));
      if (counts && !usesScript) await fetch(pageViewsPath(id), { method: 'POST', body: route });
    }
    const timer = setTimeout(() => void report().catch(() => null), SEEN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [pathname, id, usesScript, counts]);
}

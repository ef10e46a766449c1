import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { lazyPart } from '#renderer/domain/translator.ts';
import { APP_ROUTES, obstacleTo, routeAt } from './route-rules.ts';
import { useStanding } from './use-standing.ts';

const AHEAD = APP_ROUTES.flatMap((route) =>
  route.ahead ? { route, Ahead: lazyPart(route.ahead) } : [],
);

/** Keeps on the device what some pages need, before they are ever opened. Staff pages are spared it. */
export default function Pocket(): ReactNode {
  const standing = useStanding();
  if (routeAt(useLocation().pathname)?.permission) return null;
  return AHEAD.map(
    ({ route, Ahead }) => !obstacleTo(route, standing) && <Ahead key={route.path} />,
  );
}

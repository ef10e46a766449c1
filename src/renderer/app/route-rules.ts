// What the table of routes means for one address and one viewer.
import { matchRoutes } from 'react-router';
import { LOGIN_PATH, type Route, type Visited } from '#renderer/domain/route.ts';
import { can, type Role } from '#shared/roles.ts';
import { hasModule, type Site } from '#shared/site.ts';

export const APP_ROUTES = Object.values(
  import.meta.glob<Route[]>(['./routes.ts', '../features/*/routes.ts'], {
    eager: true,
    import: 'routes',
  }),
).flat();

export const pathsOf = ({ path, aliases = [] }: Route): string[] => [path, ...aliases];

const MATCHABLE = APP_ROUTES.flatMap((row) => pathsOf(row).map((path) => ({ path, handle: row })));

/** The most specific row for a path with no edition in it. */
export const routeAt = (pathname: string): Route | undefined =>
  matchRoutes(MATCHABLE, pathname)?.[0]?.route.handle;

/** Where someone is sent before it matters who they are; undefined if they may go on. */
export function redirectFor(pathname: string, isSignedIn: boolean): string | undefined {
  const route = routeAt(pathname);
  if (route?.redirect) return route.redirect;
  if (!route) return LOGIN_PATH;
  if (route.access === 'anyone') return undefined;
  if (route.access === 'signed-out') return isSignedIn ? '/' : undefined;
  return isSignedIn ? undefined : LOGIN_PATH;
}

export interface Standing {
  roles: readonly Role[];
  modules: readonly string[];
}

export type Obstacle = 'no-participant' | 'module-off' | 'not-allowed';

/** What keeps someone who is signed in from a page. It only spares them: the hub keeps them out. */
export function obstacleTo(route: Route, { roles, modules }: Standing): Obstacle | undefined {
  if (!route.access && roles.length === 0) return 'no-participant';
  if (route.modules && !hasModule(modules, route.modules)) return 'module-off';
  if (route.permission && !can(roles, route.permission)) return 'not-allowed';
  return undefined;
}

export function canOpen(pathname: string, standing: Standing): boolean {
  const route = routeAt(pathname);
  return !!route && !redirectFor(pathname, true) && !obstacleTo(route, standing);
}

/** Someone who is here to work, and not also to attend. */
const isOnlyStaff = (roles: readonly Role[]): boolean =>
  roles.length > 0 && roles.every((role) => can([role], 'workDesk'));

/** Where the root leads; undefined for the home page. A `DefaultHome` that would not open is passed over. */
export function landingFor(
  { defaultHome }: Pick<Site, 'defaultHome'>,
  standing: Standing & { atStation: boolean },
): string | undefined {
  const { roles, atStation } = standing;
  if (isOnlyStaff(roles) || (atStation && can(roles, 'workDesk'))) return '/ticket/scan';
  const home = `/${defaultHome ?? ''}`.replace(/^[/\\]+/, '/').replace(/[?#].*/, '');
  const route = routeAt(home);
  // The pages outside the menus lead back to the root.
  const isInside = route && route.path !== '/' && !route.access && route.hides !== 'menus';
  return isInside && canOpen(home, standing) ? home : undefined;
}

export const forgottenBetween = (from: string, to: string): Visited[] =>
  routeAt(from)?.keeps?.filter((kept) => !routeAt(to)?.keeps?.includes(kept)) ?? [];

export type ScrollTarget = { anchor: string } | { top: number };

export function scrollTargetFor(
  { pathname, hash }: { pathname: string; hash: string },
  saved: ReadonlyMap<string, number>,
): ScrollTarget {
  // Decoded as a query is, which never throws.
  const [anchor] = new URLSearchParams(hash.slice(1)).keys();
  if (anchor) return { anchor };
  return { top: routeAt(pathname)?.keepsScroll ? (saved.get(pathname) ?? 0) : 0 };
}

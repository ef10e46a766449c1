import { LOGIN_PATH, type Route } from '#renderer/domain/route.ts';

const outside = { access: 'signed-in', hides: 'menus', unprefixed: true } as const;

// prettier-ignore
export const routes: Route[] = [
  { path: '/pages/:slug', redirect: LOGIN_PATH },
  { path: '/auth', redirect: LOGIN_PATH },
  { path: LOGIN_PATH, access: 'signed-out', unprefixed: true, load: () => import('./SignInPage.tsx') },
  { path: '/no-participant', ...outside, load: () => import('./NoParticipantPage.tsx') },
];

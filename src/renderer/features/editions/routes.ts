import type { Route } from '#renderer/domain/route.ts';

const outside = { access: 'signed-in', hides: 'menus', unprefixed: true } as const;

// prettier-ignore
export const routes: Route[] = [
  { path: '/change-event', ...outside, load: () => import('./ChangeEventPage.tsx') },
  { path: '/change-event/:id_event_container/change-edition', ...outside, load: () => import('./ChangeEditionPage.tsx') },
];

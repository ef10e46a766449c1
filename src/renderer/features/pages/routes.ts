import type { Route } from '#renderer/domain/route.ts';

// prettier-ignore
export const routes: Route[] = [
  { path: '/page/:id_page', load: () => import('./CustomPage.tsx') },
  { path: '/people/:id_page', modules: ['PEOPLE_PAGE'], load: () => import('./PeoplePage.tsx') },
];

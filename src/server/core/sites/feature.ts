import { ABOUT_NOBODY } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';
import { addSitesRoutes } from './routes.ts';

export const sites: Feature = {
  resolvers: [resolvers],
  routes: [addSitesRoutes],
  anonymising: { containers: ABOUT_NOBODY },
};

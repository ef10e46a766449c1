import { ABOUT_NOBODY, OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';
import { addBadgeRoutes } from './routes.ts';

export const badges: Feature = {
  resolvers: [resolvers],
  routes: [addBadgeRoutes],
  anonymising: { badgeSheets: { delete: OWN }, badgeTemplates: ABOUT_NOBODY },
};

import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';
import { addAnalyticsRoutes } from './routes.ts';

export const analytics: Feature = {
  resolvers: [resolvers],
  routes: [addAnalyticsRoutes],
};

import type { Feature } from '#server/platform/feature.ts';
import * as editionResolvers from './edition-resolvers.ts';
import * as resolvers from './resolvers.ts';
import { addOfficeRoutes } from './routes.ts';
import * as siteResolvers from './site-resolvers.ts';
import { deleteAgain } from './deletion.ts';

export const admin: Feature = {
  resolvers: [editionResolvers, resolvers, siteResolvers],
  routes: [addOfficeRoutes],
  hooks: { eraseAgain: deleteAgain },
};

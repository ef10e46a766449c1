import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';
import { addBackupRoute } from './route.ts';

export const backup: Feature = {
  resolvers: [resolvers],
  routes: [addBackupRoute],
};

import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';
import * as restoreResolvers from './restore-resolvers.ts';
import { addBackupRoute } from './route.ts';
import { eraseCopies } from './erase-copies.ts';

export const backup: Feature = {
  resolvers: [resolvers, restoreResolvers],
  routes: [addBackupRoute],
  hooks: { eraseCopies },
};

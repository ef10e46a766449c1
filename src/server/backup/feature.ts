import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';
import { addBackupRoute } from './route.ts';
import { eraseCopies } from './erase-copies.ts';

export const backup: Feature = {
  resolvers: [resolvers],
  routes: [addBackupRoute],
  hooks: { eraseCopies },
};

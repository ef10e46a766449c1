import type { Feature } from '#server/platform/feature.ts';
import { exportNoShows } from './no-shows.ts';
import * as resolvers from './resolvers.ts';

export const dashboard: Feature = {
  resolvers: [resolvers],
  exports: { 'no-shows': { role: 'organise', load: exportNoShows } },
};

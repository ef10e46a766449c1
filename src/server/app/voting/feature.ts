import { via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import * as resolvers from './resolvers.ts';

export const voting: Feature = {
  modules: ['EXPO.competition', 'EXPO.rating'],
  resolvers: [resolvers],
  personalData: { standVotes: rowsIn('standVotes'), standRatings: rowsIn('standRatings') },
  anonymising: {
    standVotes: { delete: via('standId', 'stands') },
    standRatings: { delete: via('standId', 'stands') },
  },
};

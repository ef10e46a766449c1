import { OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';

export const review: Feature = {
  resolvers: [resolvers],
  anonymising: { reviews: { scrub: OWN, to: { note: null, accountId: null } } },
};

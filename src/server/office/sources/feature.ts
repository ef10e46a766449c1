import { ONLY_TICKET_IDS, OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { pollJob } from './following.ts';
import * as resolvers from './resolvers.ts';

export const sources: Feature = {
  resolvers: [resolvers],
  jobs: [pollJob],
  anonymising: { sources: { delete: OWN }, sourceScans: ONLY_TICKET_IDS },
};

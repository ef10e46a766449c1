import { ONLY_TICKET_IDS, OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { pollJob } from './following.ts';
import * as resolvers from './resolvers.ts';
import { forgetCursors } from './sources.ts';

export const sources: Feature = {
  resolvers: [resolvers],
  hooks: { importUndone: forgetCursors },
  jobs: [pollJob],
  anonymising: { sources: { delete: OWN }, sourceScans: ONLY_TICKET_IDS },
};

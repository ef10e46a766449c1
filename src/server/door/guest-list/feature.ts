import { via, OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';
import { discardAbandonedImports } from './publish.ts';

export const guestList: Feature = {
  resolvers: [resolvers],
  anonymising: {
    stagedTickets: { delete: via('uploadId', 'uploads') },
    guestImportChanges: { delete: OWN },
    guestImports: { delete: OWN },
  },
  hooks: { tidy: discardAbandonedImports },
};

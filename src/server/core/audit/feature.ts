import { OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { exportAuditLog } from './log.ts';
import * as resolvers from './resolvers.ts';

export const audit: Feature = {
  resolvers: [resolvers],
  exports: { audit: { role: 'organise', load: exportAuditLog } },
  personalData: {
    // The organiser's record of a change stays, without its author.
    changesMade: {
      read: (db, id) =>
        db
          .selectFrom('auditEntries')
          .select(['action', 'at'])
          .where('accountId', '=', id)
          .execute(),
      erase: (db, id) =>
        db
          .updateTable('auditEntries')
          .set({ accountId: null })
          .where('accountId', '=', id)
          .execute(),
    },
  },
  anonymising: { auditEntries: { scrub: OWN, to: { subject: null } } },
};

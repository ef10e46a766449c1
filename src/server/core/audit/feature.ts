import { OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { exportAuditLog, forgetInLog } from './log.ts';
import * as resolvers from './resolvers.ts';

export const audit: Feature = {
  resolvers: [resolvers],
  exports: { audit: { role: 'organise', load: exportAuditLog } },
  personalData: {
    // The organiser's record of a change stays, without the name of its author or its subject.
    changesMade: {
      read: (db, id) =>
        db
          .selectFrom('auditEntries')
          .select(['action', 'at'])
          .where('accountId', '=', id)
          .execute(),
      erase: forgetInLog,
    },
  },
  anonymising: { auditEntries: { scrub: OWN, to: { subject: null } } },
};

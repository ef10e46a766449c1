import { sql } from 'kysely';
import { ABOUT_NOBODY, OWN, type Rows } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { anonymiseJob, anonymiseWhole } from './anonymise.ts';
import * as bulkResolvers from './bulk-resolvers.ts';
import { bulkWorkJob } from './bulk.ts';
import { certificateMailJob } from './certificate-mail.ts';
import { exportAttendees } from './export.ts';
import * as listResolvers from './list-resolvers.ts';
import { addPaperListRoute } from './paper-list.ts';
import * as paperResolvers from './paper-resolvers.ts';
import { messageMailJob } from './message-mail.ts';
import * as retentionResolvers from './retention-resolvers.ts';
import { retentionJob } from './retention.ts';

/** A payload that names the edition, other than this work's own. */
const ITS_JOBS: Rows = (_table, editionId) => sql`kind <> 'anonymise' AND (
  payload LIKE ${`%"editionId":${editionId},%`} OR payload LIKE ${`%"editionId":${editionId}}%`})`;

export const attendees: Feature = {
  resolvers: [paperResolvers, bulkResolvers, listResolvers, retentionResolvers],
  routes: [addPaperListRoute],
  jobs: [bulkWorkJob, certificateMailJob, messageMailJob, retentionJob, anonymiseJob],
  exports: { attendees: { role: 'organise', load: exportAttendees } },
  hooks: {
    eraseAgain: async (copy, { what, target }) => what === 'people' && anonymiseWhole(copy, target),
  },
  anonymising: {
    bulkBatches: { delete: OWN },
    bulkTasks: { delete: OWN },
    answers: { delete: OWN },
    jobs: { delete: ITS_JOBS },
    retentions: ABOUT_NOBODY,
  },
};

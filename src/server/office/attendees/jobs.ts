import { anonymiseJob } from './anonymise.ts';
import { bulkWorkJob } from './bulk.ts';
import { certificateMailJob } from './certificate-mail.ts';
import { retentionJob } from './retention.ts';

export const ATTENDEES_JOBS = {
  'bulk-work': bulkWorkJob,
  'certificate-mail': certificateMailJob,
  retention: retentionJob,
  anonymise: anonymiseJob,
};

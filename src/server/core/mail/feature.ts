import type { Feature } from '#server/platform/feature.ts';
import { mailJob } from './queue-mail.ts';
import * as resolvers from './resolvers.ts';
import { eraseMailFiles, erasePastMail, mailRecords } from './erase.ts';

export const mail: Feature = {
  resolvers: [resolvers],
  jobs: [mailJob],
  personalData: { mail: mailRecords },
  hooks: { eraseCopies: eraseMailFiles, eraseAgain: erasePastMail },
};

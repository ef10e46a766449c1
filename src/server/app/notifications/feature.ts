import { OWN, THE_ACCOUNTS } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import { notifyJob } from './notify.ts';
import * as resolvers from './resolvers.ts';
import { webPushJob } from './web-push.ts';

export const notifications: Feature = {
  resolvers: [resolvers],
  jobs: [notifyJob, webPushJob],
  personalData: {
    notices: rowsIn('notices'),
    pushDevices: {
      ...rowsIn('pushDevices'),
      // Its address and keys are secrets.
      read: (db, id) =>
        db
          .selectFrom('pushDevices')
          .select(['siteId', 'userAgent', 'allowed', 'createdAt'])
          .where('accountId', '=', id)
          .execute(),
    },
  },
  anonymising: { notices: { delete: OWN }, pushDevices: THE_ACCOUNTS },
};

import type { Feature } from '#server/platform/feature.ts';
import { eraseAccount } from '#server/platform/kept-data.ts';
import { erasureJob } from './erasures.ts';

export const erasure: Feature = {
  jobs: [erasureJob],
  hooks: {
    async eraseAgain({ db, features }, { what, target }) {
      if (what === 'account')
        await db.transaction().execute((all) => eraseAccount(features, all, target));
    },
  },
};

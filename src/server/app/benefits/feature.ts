import { ABOUT_NOBODY, via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as resolvers from './resolvers.ts';

export const benefits: Feature = {
  modules: ['EXPO.benefit'],
  resolvers: [resolvers],
  personalData: {
    benefitClaims: {
      read: (db, id) =>
        db
          .selectFrom('benefitClaims')
          .innerJoin('benefits', 'benefits.id', 'benefitClaims.benefitId')
          .select(['title', 'claimedAt', 'redeemedAt'])
          .where('accountId', '=', id)
          .execute(),
      // What was not collected goes back into stock.
      async erase(db, id) {
        const claims = db.deleteFrom('benefitClaims').where('accountId', '=', id);
        await claims.where('redeemedAt', 'is', null).execute();
        const redeemed = db.updateTable('benefitClaims').where('accountId', '=', id);
        await redeemed.set({ accountId: null, search: '' }).execute();
      },
    },
  },
  anonymising: {
    benefitClaims: { scrub: via('benefitId', 'benefits'), to: { accountId: null, search: '' } },
    benefits: ABOUT_NOBODY,
  },
};

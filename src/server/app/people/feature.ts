import { OWN, THE_ACCOUNTS } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import { searchPeople } from './directory.ts';
import * as moderationResolvers from './moderation-resolvers.ts';
import * as resolvers from './resolvers.ts';

/** It has no switch of its own, since blocks and reports also serve chat, meetings and video. */
export const people: Feature = {
  resolvers: [moderationResolvers, resolvers],
  personalData: {
    blocks: rowsIn('blocks'),
    networkingBars: rowsIn('networkingBars'),
    // Who reported someone, and in what words, is not theirs to see.
    reportsReceived: {
      ...rowsIn('personReports'),
      read: (db, id) =>
        db
          .selectFrom('personReports')
          .select(['editionId', 'reason', 'outcome', 'settledAt'])
          .where('accountId', '=', id)
          .where('outcome', 'is not', null)
          .execute(),
    },
    reportsMade: {
      read: (db, id) =>
        db
          .selectFrom('personReports')
          .select(['editionId', 'reason', 'details', 'quote', 'at'])
          .where('reporterId', '=', id)
          .execute(),
      erase: (db, id) =>
        db
          .updateTable('personReports')
          .set({ reporterId: null, details: '' })
          .where('reporterId', '=', id)
          .execute(),
    },
  },
  anonymising: {
    personReports: { delete: OWN },
    networkingBars: { delete: OWN },
    blocks: THE_ACCOUNTS,
  },
  search: { people: searchPeople },
};

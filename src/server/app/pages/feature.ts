import { sql } from 'kysely';
import { ABOUT_NOBODY, via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as peopleResolvers from './people-resolvers.ts';
import * as resolvers from './resolvers.ts';

export const pages: Feature = {
  resolvers: [peopleResolvers, resolvers],
  personalData: {
    peoplePages: {
      read: (db, id) =>
        db
          .selectFrom('pagePeople')
          .innerJoin('pageTexts', 'pageTexts.pageId', 'pagePeople.pageId')
          .select(['pagePeople.pageId', 'locale', 'title'])
          .where('accountId', '=', id)
          .execute(),
      erase: (db, id) => db.deleteFrom('pagePeople').where('accountId', '=', id).execute(),
    },
  },
  anonymising: {
    pagePeople: {
      delete: (table, editionId) =>
        sql`account_id IS NOT NULL AND ${via('pageId', 'pages')(table, editionId)}`,
    },
    pages: ABOUT_NOBODY,
  },
};

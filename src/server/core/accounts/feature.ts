import { sql } from 'kysely';
import { only, OWN, THE_ACCOUNTS } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import * as keyResolvers from './api-key-resolvers.ts';
import * as resolvers from './resolvers.ts';

export const accounts: Feature = {
  resolvers: [resolvers, keyResolvers],
  personalData: {
    account: {
      read: (db, id) =>
        db
          .selectFrom('accounts')
          .select(['email', 'firstName', 'lastName', 'locale', 'createdAt'])
          .where('id', '=', id)
          .executeTakeFirst(),
      erase: (db, id) => db.deleteFrom('accounts').where('id', '=', id).execute(),
    },
    roles: rowsIn('roles'),
    apiKeys: {
      read: (db, id) =>
        db
          .selectFrom('apiKeys')
          .select(['editionId', 'role', 'expiresAt'])
          .where('madeBy', '=', id)
          .execute(),
      erase: (db, id) => db.deleteFrom('apiKeys').where('madeBy', '=', id).execute(),
    },
    signIns: {
      ...rowsIn('signIns'),
      read: (db, id) =>
        db.selectFrom('signIns').select('createdAt').where('accountId', '=', id).execute(),
    },
  },
  anonymising: {
    roles: { delete: only(sql`role <> 'admin'`) },
    apiKeys: { delete: OWN },
    signIns: THE_ACCOUNTS,
    unprovenAccounts: THE_ACCOUNTS,
  },
};

import { rowsIn, type PersonalData } from '#server/platform/kept-data.ts';

export const NEWS_DATA: Record<string, PersonalData> = {
  newsRead: rowsIn('newsReads'),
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
};

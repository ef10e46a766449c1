import type { PersonalData } from '#server/platform/kept-data.ts';

export const OFFICE_DATA: Record<string, PersonalData> = {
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
};

// Who is on a people page. No query here reads an email address or a ticket.
import { sql, type Expression, type SqlBool } from 'kysely';
import { requirePictures } from '#server/core/files/site-pictures.ts';
import { fileUrl } from '#server/core/files/urls.ts';
import { contextOf, isSwitchedOn } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { fold, foldedWords } from '#shared/fold.ts';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { NO_DETAILS, toStore, type PagePersonInput } from '#shared/pages.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';

export interface PagePerson extends PagePersonInput {
  /** An account that no longer agrees to be seen. Only its place on the page is kept. */
  hidden: boolean;
}

const NOBODY: PagePerson = {
  accountId: null,
  speakerId: null,
  ...NO_DETAILS,
  hidden: false,
};

/** Members of the edition who have networking on, as their profiles now are. */
async function visibleAccounts(
  hub: Hub,
  editionId: number,
  which: Expression<SqlBool>,
  limit: number,
): Promise<PagePerson[]> {
  if (!(await isSwitchedOn(hub.db, editionId, ['NETWORKING']))) return [];
  const members = hub.db.selectFrom('roles').select('accountId').where('editionId', '=', editionId);
  const rows = await hub.db
    .selectFrom('participations')
    .innerJoin('accounts', 'accounts.id', 'participations.accountId')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .select(['accounts.id', 'firstName', 'lastName', 'role', 'company', 'biography', 'avatarId'])
    .where('editionId', '=', editionId)
    .where('networking', '=', 1)
    .where('accounts.id', 'in', members)
    .where(which)
    .orderBy('search')
    .limit(limit)
    .execute();
  return rows.map((row) => ({
    ...NOBODY,
    accountId: row.id,
    name: fullName(row),
    role: row.role ?? '',
    company: row.company ?? '',
    biography: row.biography ?? '',
    photo: row.avatarId ? fileUrl(hub, row.avatarId) : '',
  }));
}

async function accountsAmong(
  hub: Hub,
  editionId: number,
  people: PagePersonInput[],
): Promise<Map<number | null, PagePerson>> {
  const ids = people.flatMap(({ accountId }) => accountId ?? []);
  if (ids.length === 0) return new Map();
  const which = sql<SqlBool>`accounts.id IN (${sql.join(ids)})`;
  const found = await visibleAccounts(hub, editionId, which, ids.length);
  return new Map(found.map((person) => [person.accountId, person]));
}

async function speakersOf(db: Db, editionId: number, ids?: number[]): Promise<PagePerson[]> {
  if (ids?.length === 0) return [];
  const speakers = db
    .selectFrom('speakers')
    .select(['id', 'name', 'headline', 'biography'])
    .where('editionId', '=', editionId)
    .orderBy('name');
  const rows = await (ids ? speakers.where('id', 'in', ids) : speakers).execute();
  return rows.map(({ id, name, headline, biography }) => ({
    ...NOBODY,
    speakerId: id,
    name,
    role: headline ?? '',
    biography: biography ?? '',
  }));
}

const speakerIdsOf = (people: PagePersonInput[]): number[] =>
  people.flatMap(({ speakerId }) => speakerId ?? []);

const rowsOf = (db: Db, pageId: number): Promise<PagePersonInput[]> =>
  db
    .selectFrom('pagePeople')
    .selectAll()
    .where('pageId', '=', pageId)
    .orderBy('position')
    .execute();

export async function peopleOn(hub: Hub, editionId: number, pageId: number): Promise<PagePerson[]> {
  const rows = await rowsOf(hub.db, pageId);
  const accounts = await accountsAmong(hub, editionId, rows);
  const speakers = await speakersOf(hub.db, editionId, speakerIdsOf(rows));
  return rows.map((row) => {
    if (row.accountId) return accounts.get(row.accountId) ?? { ...row, hidden: true };
    const speaker = speakers.find(({ speakerId }) => speakerId === row.speakerId);
    return { ...row, ...speaker, photo: row.photo, hidden: false };
  });
}

/** Speakers, then accounts that agree to be seen, whose name or job has every word asked for. */
export async function findPeople(
  hub: Hub,
  { editionId, query }: { editionId: number; query: string },
): Promise<PagePerson[]> {
  const words = ['', ...foldedWords(parseOrRefuse(text(LIMITS.search), query))];
  const speakers = (await speakersOf(hub.db, editionId)).filter(({ name, role }) =>
    words.every((word) => fold(`${name} ${role}`).includes(word)),
  );
  const matches = words.map((word) => sql`participations.search LIKE ${`%${word}%`}`);
  const which = sql<SqlBool>`${sql.join(matches, sql` AND `)}`;
  return [
    ...speakers.slice(0, LIMITS.searchResults),
    ...(await visibleAccounts(hub, editionId, which, LIMITS.searchResults)),
  ];
}

/** `hub.db` is the transaction that saves the page. */
export async function replacePeople(
  hub: Hub,
  editionId: number,
  pageId: number,
  input: PagePersonInput[],
): Promise<void> {
  const { db } = hub;
  const people = input.map(toStore);
  const visible = await accountsAmong(hub, editionId, people);
  const already = new Set((await rowsOf(db, pageId)).map(({ accountId }) => accountId));
  const speakerIds = speakerIdsOf(people);
  const isUnknown =
    people.some(({ accountId: id }) => id && !visible.has(id) && !already.has(id)) ||
    (await speakersOf(db, editionId, speakerIds)).length < speakerIds.length;
  if (isUnknown) throw new Refusal('error.person_not_available');
  const photos = people.map(({ photo }) => photo);
  await requirePictures(db, (await contextOf(db, editionId)).siteId, photos);

  await db.deleteFrom('pagePeople').where('pageId', '=', pageId).execute();
  if (people.length === 0) return;
  await db
    .insertInto('pagePeople')
    .values(people.map((person, position) => ({ ...person, pageId, position })))
    .execute();
}

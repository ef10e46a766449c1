import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import type { SearchSource } from '#server/platform/search-source.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { PEOPLE_LIMITS, peopleFilterSchema, personPath } from '#shared/people.ts';
import type { PeopleFilter } from '#shared/people.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { HITS_A_GROUP, searchWords } from '#shared/search.ts';
import { hasModule } from '#shared/site.ts';
import { cardsOf } from './cards.ts';
import { hasWord, isNetworking, listedFor, requireNetworker } from './listing.ts';
import { pageOf, type Page } from '#shared/paging.ts';
import { peopleOf, type Person } from './person.ts';
import { labelsOf, tagKey, tagsByPerson } from './tags.ts';

/** The filters' choices are drawn from this many people, whatever the size of the event. */
const SAMPLE = 400;
const CHOICES = 100;

export type FilterChoices = Record<'industries' | 'interests' | 'countries', string[]>;

/** The account's id, a colon, and its place in the alphabet. */
const cursorSchema = text(LIMITS.code)
  .regex(/^\d{1,9}:/)
  .transform((cursor) => ({
    accountId: Number.parseInt(cursor, 10),
    search: cursor.slice(cursor.indexOf(':') + 1),
  }))
  .nullish();

function conditionsOf(editionId: number, filter: PeopleFilter): RawBuilder<boolean>[] {
  const { query, industry, interest, country, availableForWork } = filter;
  const tagged = (kind: string, label: string): RawBuilder<unknown> =>
    sql`profile_tags WHERE kind = ${kind} AND tag = ${tagKey(label)}`;
  const sets = [
    industry && tagged('industries', industry),
    interest && tagged('interests', interest),
    country && sql`profiles WHERE lower(country) = lower(${country})`,
    availableForWork &&
      sql`participations WHERE edition_id = ${editionId} AND available_for_work = 1`,
  ];
  const words = searchWords(query ?? '');
  return [
    ...(query && words.length === 0 ? [sql<boolean>`1 = 0`] : words.map(hasWord)),
    // With `+ 0`, each set is read once from its index, and names are walked in their order.
    ...sets.flatMap((set) =>
      set ? sql<boolean>`participations.account_id + 0 IN (SELECT account_id FROM ${set})` : [],
    ),
  ];
}

/** By surname. */
function findPeople(
  db: Db,
  viewer: Member,
  conditions: RawBuilder<boolean>[],
  limit: number,
): Promise<{ accountId: number; search: string }[]> {
  return listedFor(db, viewer)
    .where('search', '!=', '')
    .where((eb) => eb.and(conditions))
    .select('search')
    .orderBy('search')
    .orderBy('participations.accountId')
    .limit(limit)
    .execute();
}

export async function directory(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: { filter: unknown; after?: string | null },
): Promise<Page<Person>> {
  const me = await requireNetworker(hub.db, viewer, editionId);
  const schema = z.object({ filter: peopleFilterSchema });
  const conditions = conditionsOf(editionId, parseOrRefuse(schema, input).filter);
  const after = parseOrRefuse(cursorSchema, input.after);
  if (after) {
    conditions.push(
      sql`(search, participations.account_id) > (${after.search}, ${after.accountId})`,
    );
  }
  const rows = await findPeople(hub.db, me, conditions, PEOPLE_LIMITS.page + 1);
  const { items, next } = pageOf(
    rows,
    PEOPLE_LIMITS.page,
    (row) => `${row.accountId}:${row.search}`,
  );
  const ids = items.map(({ accountId }) => accountId);
  return { items: await peopleOf(hub, me, ids), next };
}

/** The first spelling of each, commonest first. */
const commonest = (labels: string[]): string[] =>
  [...Map.groupBy(labels.filter(Boolean), tagKey).values()]
    .toSorted((a, b) => b.length - a.length)
    .slice(0, CHOICES)
    .flatMap((spellings) => spellings.slice(0, 1));

export async function filterChoices(
  { db }: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<FilterChoices> {
  const me = await requireNetworker(db, viewer, editionId);
  const ids = (await findPeople(db, me, [], SAMPLE)).map(({ accountId }) => accountId);
  const tags = labelsOf([...(await tagsByPerson(db, editionId, ids)).values()].flat());
  const places = await db
    .selectFrom('profiles')
    .select('country')
    .where('accountId', 'in', [me.accountId, ...ids])
    .execute();
  return {
    industries: commonest(tags.industries),
    interests: commonest(tags.interests),
    countries: commonest(places.map(({ country }) => country)),
  };
}

export const searchPeople: SearchSource = async (hub, { modules, words, ...me }) => {
  if (!hasModule(modules, ['NETWORKING']) || !(await isNetworking(hub.db, me))) return [];
  const found = await findPeople(hub.db, me, words.map(hasWord), HITS_A_GROUP);
  const ids = found.map(({ accountId }) => accountId);
  const cards = await cardsOf(hub, ids);
  return ids
    .flatMap((id) => cards.get(id) ?? [])
    .map(({ id, name, role, company }) => ({
      title: name,
      detail: [role, company].filter(Boolean).join(' · '),
      path: personPath(id),
    }));
};

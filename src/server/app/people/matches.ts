// Suggestions. A bounded number of candidates comes from the tags' indexes; only they are ranked.
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { PEOPLE_LIMITS } from '#shared/people.ts';
import type { TagKind } from '#shared/profile.ts';
import { Refusal } from '#shared/refusal.ts';
import { hasModule } from '#shared/site.ts';
import { among, listedFor, requireNetworker } from './listing.ts';
import { peopleOf, type Person } from './person.ts';
import { COUNTERPART, tagsByPerson } from './tags.ts';

/** By the kind of the other person's tag. Their offering what the viewer seeks counts most. */
const WORTH: Record<TagKind, number> = { offers: 3, seeks: 2, interests: 1.5, industries: 1 };
/** Index entries read for one viewer, shared out among their tags. */
const HOLDERS_READ = 4000;
const SHORTLIST = 100;

interface Term {
  kind: TagKind;
  tag: string;
}

const keyOf = ({ kind, tag }: Term): string => `${kind} ${tag}`;

/**
 * For each term, its holders whose ids are nearest to the viewer's: all the holders of a rare one.
 * Common terms thus overlap on the same people, and each viewer is shown different ones.
 */
async function holdersOf(db: Db, viewer: Member, terms: Term[]): Promise<number[][]> {
  const { accountId, editionId } = viewer;
  const eachWay = Math.ceil(HOLDERS_READ / terms.length / 2);
  const select = ({ kind, tag }: Term, term: number, upwards: boolean): RawBuilder<unknown> => sql`
    SELECT ${sql.lit(term)} AS term, string_agg(CAST(account_id AS text), ',') AS ids FROM (
      SELECT account_id FROM ${
        kind === 'seeks' || kind === 'offers'
          ? sql`match_tags t WHERE edition_id = ${editionId} AND`
          : sql`profile_tags t WHERE`
      } kind = ${kind} AND tag = ${tag} AND account_id ${sql.raw(upwards ? '>' : '<')} ${accountId}
        AND 1 = (SELECT networking FROM participations p
          WHERE p.account_id = t.account_id AND p.edition_id = ${editionId})
      ORDER BY account_id ${sql.raw(upwards ? 'ASC' : 'DESC')} LIMIT ${eachWay}) AS nearest`;
  const selects = terms.flatMap((term, at) => [select(term, at, true), select(term, at, false)]);
  const { rows } = await sql<{ term: number; ids: string | null }>`
    ${sql.join(selects, sql` UNION ALL `)}`.execute(db);
  const holders = terms.map((): number[] => []);
  for (const { term, ids } of rows) if (ids) holders[term]?.push(...ids.split(',').map(Number));
  return holders;
}

const best = (scores: Iterable<[id: number, score: number]>, count: number): number[] =>
  [...scores]
    .toSorted(([idA, a], [idB, b]) => b - a || idA - idB)
    .slice(0, count)
    .map(([id]) => id);

export async function matchesFor(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<Person[]> {
  const { db } = hub;
  const me = await requireNetworker(db, viewer, editionId);
  if (!hasModule(me.modules, ['MATCHMAKING'])) throw new Refusal('error.module_off');
  const mine = (await tagsByPerson(db, editionId, [me.accountId])).get(me.accountId) ?? [];
  const terms = mine.map(({ kind, tag }) => ({ kind: COUNTERPART[kind], tag }));
  if (terms.length === 0) return [];

  const holders = await holdersOf(db, me, terms);
  const weights = new Map<string, number>();
  const rough = new Map<number, number>();
  for (const [at, term] of terms.entries()) {
    const ids = holders[at] ?? [];
    const weight = WORTH[term.kind] / Math.log2(2 + ids.length);
    weights.set(keyOf(term), weight);
    for (const id of ids) rough.set(id, (rough.get(id) ?? 0) + weight);
  }

  // A rough score lacks the common terms that were not read as far as that person.
  const shortlist = await among(db, listedFor(db, me), best(rough, SHORTLIST));
  const tags = await tagsByPerson(db, editionId, shortlist);
  const scores = [...tags].map(([id, held]): [number, number] => [
    id,
    held.reduce((sum, tag) => sum + (weights.get(keyOf(tag)) ?? 0), 0),
  ]);
  return peopleOf(hub, me, best(scores, PEOPLE_LIMITS.matches));
}

import { sql } from 'kysely';
import type { Tags } from '#server/app/profiles/tags.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { fold } from '#shared/fold.ts';
import type { TagKind } from '#shared/profile.ts';

export interface HeldTag {
  accountId: number;
  kind: TagKind;
  tag: string;
  label: string;
}

/** What a tag of the viewer's is looked for as, in someone else. */
export const COUNTERPART: Record<TagKind, TagKind> = {
  industries: 'industries',
  interests: 'interests',
  seeks: 'offers',
  offers: 'seeks',
};

export const tagKey = (label: string): string => fold(label).replace(/\s+/g, ' ');

/** In one statement, each person's in their own order. */
export async function tagsByPerson(
  db: Db,
  editionId: number,
  ids: number[],
): Promise<Map<number, HeldTag[]>> {
  if (ids.length === 0) return new Map();
  const columns = sql`account_id AS "accountId", kind, tag, label, position`;
  // With `+ 0`, SQLite looks people up, and does not walk the whole edition's tags.
  const { rows } = await sql<HeldTag & { position: number }>`
    SELECT ${columns} FROM profile_tags WHERE account_id IN (${sql.join(ids)})
    UNION ALL
    SELECT ${columns} FROM match_tags
    WHERE account_id IN (${sql.join(ids)}) AND edition_id + 0 = ${editionId}`.execute(db);
  rows.sort((a, b) => a.position - b.position);
  return Map.groupBy(rows, ({ accountId }) => accountId);
}

export function labelsOf(held: HeldTag[]): Tags {
  const tags: Tags = { industries: [], interests: [], seeks: [], offers: [] };
  for (const { kind, label } of held) tags[kind].push(label);
  return tags;
}

/** Those of `theirs` that answer one of `mine`. */
export const answering = (mine: HeldTag[], theirs: HeldTag[]): HeldTag[] =>
  theirs.filter(({ kind, tag }) =>
    mine.some((own) => own.tag === tag && COUNTERPART[own.kind] === kind),
  );

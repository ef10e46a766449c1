import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { fold } from '#shared/fold.ts';
import { matchmakingSchema, type TagKind } from '#shared/profile.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { DEFAULT_LOCALE, localeFor } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import { writeParticipation } from './rows.ts';

export type Tags = Record<TagKind, string[]>;

/** Suggestions are drawn from this many people, whatever the size of the event. */
const SAMPLE = 300;
const SUGGESTIONS = 40;

const keyOf = (label: string): string => fold(label).replace(/\s+/g, ' ');

/** The first spelling of each tag. */
function distinct(labels: string[]): string[] {
  return [...Map.groupBy(labels, keyOf).values()].flatMap((spellings) => spellings.slice(0, 1));
}

function rowsOf<Kind extends TagKind>(
  kinds: Kind[],
  tags: Record<Kind, string[]>,
): { kind: Kind; tag: string; label: string; position: number }[] {
  return kinds.flatMap((kind) =>
    distinct(tags[kind]).map((label, position) => ({ kind, tag: keyOf(label), label, position })),
  );
}

export async function writeProfileTags(
  db: Db,
  accountId: number,
  tags: Pick<Tags, 'industries' | 'interests'>,
): Promise<void> {
  await db.deleteFrom('profileTags').where('accountId', '=', accountId).execute();
  const rows = rowsOf(['industries', 'interests'], tags).map((row) => ({ ...row, accountId }));
  if (rows.length > 0) await db.insertInto('profileTags').values(rows).execute();
}

export async function writeMatchTags(
  db: Db,
  member: Member,
  tags: Pick<Tags, 'seeks' | 'offers'>,
): Promise<void> {
  await db
    .deleteFrom('matchTags')
    .where((eb) => eb.and({ ...member }))
    .execute();
  const rows = rowsOf(['seeks', 'offers'], tags).map((row) => ({ ...row, ...member }));
  if (rows.length > 0) await db.insertInto('matchTags').values(rows).execute();
}

/** The tags of these accounts together, repeats and all. */
export async function tagsOf(db: Db, editionId: number, accountIds: number[]): Promise<Tags> {
  const tags: Tags = { industries: [], interests: [], seeks: [], offers: [] };
  if (accountIds.length === 0) return tags;
  const general = await db
    .selectFrom('profileTags')
    .select(['kind', 'label'])
    .where('accountId', 'in', accountIds)
    .orderBy('position')
    .execute();
  const here = await db
    .selectFrom('matchTags')
    .select(['kind', 'label'])
    .where('accountId', 'in', accountIds)
    .where('editionId', '=', editionId)
    .orderBy('position')
    .execute();
  for (const { kind, label } of [...general, ...here]) tags[kind].push(label);
  return tags;
}

export async function saveMatchmaking(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: unknown,
  was?: Edited['was'],
): Promise<void> {
  const member = { accountId: viewer.accountId, editionId };
  const tags = parseOrRefuse(matchmakingSchema, input);
  await hub.db.transaction().execute(async (db) => {
    await writeParticipation(db, member, {});
    const stored = await tagsOf(db, editionId, [member.accountId]);
    await writeMatchTags(db, member, mergeEdit(stored, tags, was));
  });
}

/** Commonest first. A tag that only one person has may be personal, and is never suggested. */
function shared(labels: string[]): string[] {
  return [...Map.groupBy(labels, keyOf).values()]
    .filter((uses) => uses.length > 1)
    .toSorted((a, b) => b.length - a.length)
    .flat();
}

/** The starters are in the site's language for everyone, since tags in two languages never match. */
export async function tagSuggestions(hub: Hub, editionId: number): Promise<Tags> {
  const { site } = await contextOf(hub.db, editionId);
  const { t } = createTranslator(localeFor(site.defaultLang) ?? DEFAULT_LOCALE);
  const people = await hub.db
    .selectFrom('participations')
    .select('accountId')
    .where('editionId', '=', editionId)
    .where('networking', '=', 1)
    .limit(SAMPLE)
    .execute();
  const accountIds = people.map(({ accountId }) => accountId);
  const used = await tagsOf(hub.db, editionId, accountIds);
  const suggest = (popular: string[], starters: string): string[] =>
    distinct([...popular, ...starters.split(', ')]).slice(0, SUGGESTIONS);
  const needs = t('profile.starters.needs');
  return {
    industries: suggest(shared(used.industries), t('profile.starters.industries')),
    interests: suggest(shared(used.interests), t('profile.starters.interests')),
    seeks: suggest(shared(used.offers), needs),
    offers: suggest(shared(used.seeks), needs),
  };
}

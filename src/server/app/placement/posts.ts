// Offers as their company changes them.
import type { Selectable } from 'kysely';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import { flag } from '#server/platform/database/tables/columns.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { dueDayProblem, PLACEMENT_LIMITS, postSchema, type PostValues } from '#shared/placement.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { searchable } from '#shared/search.ts';
import { requireCompany, todayIn, type Company } from './access.ts';

interface Which {
  editionId: number;
  id: number;
}

interface Change {
  db: Db;
  company: Company;
  today: string;
}

/** Under the company's lock, so that two saves at once cannot both pass a limit. */
async function changePosts<Result>(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  const company = await requireCompany(hub.db, viewer, editionId);
  const today = await todayIn(hub, editionId);
  return hub.db.transaction().execute(async (db) => {
    await db.updateTable('companies').set({ editionId }).where('id', '=', company.id).execute();
    return work({ db, company, today });
  });
}

export async function requirePost(
  db: Db,
  company: Company,
  id: number,
): Promise<Selectable<Tables['jobPosts']>> {
  const post = await db
    .selectFrom('jobPosts')
    .selectAll()
    .where((eb) => eb.and({ id, companyId: company.id }))
    .executeTakeFirst();
  if (!post) throw new Refusal('error.unknown_job_post');
  return post;
}

export const postSearchText = (post: Omit<PostValues, 'promoted'>, companyName: string): string =>
  searchable(post.jobTitle, companyName, post.workLocation, post.jobDescription);

async function requireRoom(
  { db, company, today }: Change,
  values: PostValues,
  id?: number,
): Promise<void> {
  const others = await db
    .selectFrom('jobPosts')
    .select(['promoted', 'dueOn'])
    .where('companyId', '=', company.id)
    .where('id', '!=', id ?? 0)
    .execute();
  if (others.length >= PLACEMENT_LIMITS.posts)
    throw new Refusal('error.too_many_job_posts', { max: PLACEMENT_LIMITS.posts });
  const promoted = [...others, values].filter((post) => post.promoted && post.dueOn >= today);
  if (promoted.length > PLACEMENT_LIMITS.promoted)
    throw new Refusal('error.too_many_promoted', { max: PLACEMENT_LIMITS.promoted });
}

/** A new one is a draft. Returns its id. */
export function savePost(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, id, input, was }: Edited & { editionId: number; id?: number | null; input: unknown },
): Promise<number> {
  return changePosts(hub, viewer, editionId, async (change) => {
    const { db, company, today } = change;
    const saved = typeof id === 'number' ? await requirePost(db, company, id) : undefined;
    const schema = postSchema(today, saved?.dueOn);
    const values = parseOrRefuse(schema, mergeEdit(saved, input as object, was));
    await requireRoom(change, values, saved?.id);
    const search = postSearchText(values, company.companyName);
    const row = { ...values, promoted: flag(values.promoted), search };
    if (saved) {
      await db.updateTable('jobPosts').set(row).where('id', '=', saved.id).execute();
      return saved.id;
    }
    const added = await db
      .insertInto('jobPosts')
      .values({ ...row, editionId, companyId: company.id, posted: 0, createdAt: hub.clock() })
      .returning('id')
      .executeTakeFirstOrThrow();
    return added.id;
  });
}

export function setPostVisible(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, id, visible }: Which & { visible: boolean },
): Promise<void> {
  return changePosts(hub, viewer, editionId, async ({ db, company, today }) => {
    const { dueOn } = await requirePost(db, company, id);
    const problem = visible && dueDayProblem(dueOn, today);
    if (problem) throw new Refusal(problem);
    await db
      .updateTable('jobPosts')
      .set({ posted: flag(visible) })
      .where('id', '=', id)
      .execute();
  });
}

/** Its applications go with it. */
export function deletePost(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, id }: Which,
): Promise<void> {
  return changePosts(hub, viewer, editionId, async ({ db, company }) => {
    await requirePost(db, company, id);
    await db.deleteFrom('jobPosts').where('id', '=', id).execute();
  });
}

import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { fold } from '#shared/fold.ts';
import { areaInput, NEWS_LIMITS } from '#shared/news.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { newsTopic } from './sending.ts';

export interface Area {
  id: number;
  name: string;
}

export const areasOf = (db: Db, editionId: number): Promise<Area[]> =>
  db
    .selectFrom('newsAreas')
    .select(['id', 'name'])
    .where('editionId', '=', editionId)
    .orderBy('id')
    .execute();

/** Gives each announcement its areas, in one statement. */
export async function withAreas<Row extends { id: number }>(
  db: Db,
  rows: Row[],
): Promise<(Row & { areas: Area[] })[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const links = await db
    .selectFrom('announcementAreas')
    .innerJoin('newsAreas', 'newsAreas.id', 'areaId')
    .select(['announcementId', 'id', 'name'])
    .where('announcementId', 'in', ids)
    .orderBy('id')
    .execute();
  const areas = Map.groupBy(links, ({ announcementId }) => announcementId);
  return rows.map((row) => ({ ...row, areas: areas.get(row.id) ?? [] }));
}

export async function listAreas({ db }: Hub, editionId: number): Promise<Area[]> {
  return areasOf(db, editionId);
}

export async function saveArea(
  { db, pubsub }: Hub,
  { editionId, id, ...input }: { editionId: number; id?: number | null; name: string },
): Promise<number> {
  const { name } = parseOrRefuse(areaInput, input);
  const others = (await areasOf(db, editionId)).filter((area) => area.id !== id);
  if (others.some((area) => fold(area.name) === fold(name)))
    throw new Refusal('error.area_exists', { name });
  if (others.length >= NEWS_LIMITS.areas)
    throw new Refusal('error.too_many_areas', { max: NEWS_LIMITS.areas });
  const saved = await (id
    ? db
        .updateTable('newsAreas')
        .set({ name })
        .where('id', '=', id)
        .where('editionId', '=', editionId)
        .returning('id')
        .executeTakeFirst()
    : db
        .insertInto('newsAreas')
        .values({ editionId, name })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst());
  if (!saved) throw new Refusal(id ? 'error.area_gone' : 'error.area_exists', { name });
  pubsub.publish(newsTopic(editionId));
  return saved.id;
}

/** Its news stays, in the feed of every area. */
export async function deleteArea(
  { db, pubsub }: Hub,
  { editionId, id }: { editionId: number; id: number },
): Promise<void> {
  await db
    .deleteFrom('newsAreas')
    .where('id', '=', id)
    .where('editionId', '=', editionId)
    .execute();
  pubsub.publish(newsTopic(editionId));
}

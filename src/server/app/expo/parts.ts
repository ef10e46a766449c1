// Expos, categories and tiers: each is an ordered list of names.
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { EXPO_LIMITS, partInput, partOrderInput, type ExpoPart } from '#shared/expo.ts';
import { fold } from '#shared/fold.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { changeExpo } from './access.ts';

const TABLES = { expos: 'expos', categories: 'standCategories', tiers: 'standTiers' } as const;

export interface Named {
  id: number;
  name: string;
}
export type Parts = Record<ExpoPart, Named[]>;

interface PartRef {
  editionId: number;
  part: ExpoPart;
}

/** Two names with the same key are the same name. */
export const nameKey = (name: string): string => fold(name).replace(/\s+/g, ' ');

const listOf = (db: Db, { editionId, part }: PartRef): Promise<Named[]> =>
  db
    .selectFrom(TABLES[part])
    .select(['id', 'name'])
    .where('editionId', '=', editionId)
    .orderBy('position')
    .orderBy('id')
    .execute();

export const partsOf = async (db: Db, editionId: number): Promise<Parts> => ({
  expos: await listOf(db, { editionId, part: 'expos' }),
  categories: await listOf(db, { editionId, part: 'categories' }),
  tiers: await listOf(db, { editionId, part: 'tiers' }),
});

/** It goes last: a position is never above the limit, and ids break the tie. */
export async function addPart(db: Db, { editionId, part }: PartRef, name: string): Promise<number> {
  const { id } = await db
    .insertInto(TABLES[part])
    .values({ editionId, name, position: EXPO_LIMITS.parts })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export function requireAmong(list: { id: number }[], id: number | null): void {
  if (id !== null && !list.some((item) => item.id === id))
    throw new Refusal('error.expo_part_gone');
}

export function savePart(
  hub: Hub,
  { id = null, ...input }: PartRef & { id?: number | null; name: string },
): Promise<number> {
  return changeExpo(hub, input.editionId, async (db) => {
    const { name } = parseOrRefuse(partInput, input);
    const list = await listOf(db, input);
    requireAmong(list, id);
    if (list.some((other) => other.id !== id && nameKey(other.name) === nameKey(name)))
      throw new Refusal('error.expo_name_taken', { name });
    if (id !== null) {
      await db.updateTable(TABLES[input.part]).set({ name }).where('id', '=', id).execute();
      return id;
    }
    const max = EXPO_LIMITS.parts;
    if (list.length >= max) throw new Refusal('error.too_many_expo_parts', { max });
    return addPart(db, input, name);
  });
}

/** Any that are not named follow, in the order that they had. */
export function orderParts(hub: Hub, input: PartRef & { ids: number[] }): Promise<void> {
  return changeExpo(hub, input.editionId, async (db) => {
    const known = (await listOf(db, input)).map(({ id }) => id);
    const first = parseOrRefuse(partOrderInput, input.ids).filter((id) => known.includes(id));
    for (const [position, id] of [...new Set([...first, ...known])].entries())
      await db.updateTable(TABLES[input.part]).set({ position }).where('id', '=', id).execute();
  });
}

/** Stands outlive their category and their tier, and an expo must be emptied first. */
export function removePart(
  hub: Hub,
  { editionId, part, id }: PartRef & { id: number },
): Promise<void> {
  return changeExpo(hub, editionId, async (db) => {
    requireAmong(await listOf(db, { editionId, part }), id);
    const inside = db.selectFrom('stands').select('id').where('expoId', '=', id);
    if (part === 'expos' && (await inside.executeTakeFirst()))
      throw new Refusal('error.expo_not_empty');
    await db.deleteFrom(TABLES[part]).where('id', '=', id).execute();
  });
}

import type { Db } from '#server/platform/database/tables.ts';
import { filePath } from '#shared/files.ts';
import { Refusal } from '#shared/refusal.ts';

export const picturesOf = (
  db: Db,
  siteId: number,
): Promise<{ fileId: string; createdAt: number }[]> =>
  db
    .selectFrom('sitePictures')
    .select(['fileId', 'createdAt'])
    .where('siteId', '=', siteId)
    .execute();

/** Refuses any address that is not a picture uploaded for this site. An empty one is none. */
export async function requirePictures(
  db: Db,
  siteId: number,
  paths: (string | undefined)[],
): Promise<void> {
  if (!paths.some(Boolean)) return;
  const own = new Set((await picturesOf(db, siteId)).map(({ fileId }) => filePath(fileId)));
  if (paths.some((path) => path && !own.has(path))) throw new Refusal('error.picture_gone');
}

import { picturesOf } from '#server/core/files/site-pictures.ts';
import { storeImage } from '#server/core/files/store.ts';
import { spendTry } from '#server/platform/tries.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { filePath } from '#shared/files.ts';
import { fileIdsIn, OFFICE_LIMITS, PICTURE_SHAPES } from '#shared/office.ts';
import { Refusal } from '#shared/refusal.ts';
import { DAY } from '#shared/time.ts';
import { editionsOfSite } from './rights.ts';

const UPLOADS_ALLOWED = 200;
/** A picture is uploaded before its form is saved, and the form may stay open this long. */
const GRACE = 2 * DAY;

async function picturesInUse(db: Db, siteId: number): Promise<Set<string>> {
  const editionIds = (await editionsOfSite(db, siteId)).map(({ id }) => id);
  const pages = db.selectFrom('pages').select('id').where('editionId', 'in', editionIds);
  const sources = [
    db.selectFrom('sites').select('settings as text').where('id', '=', siteId),
    db.selectFrom('containers').select('icon as text').where('siteId', '=', siteId),
    db.selectFrom('pagePeople').select('photo as text').where('pageId', 'in', pages),
    db
      .selectFrom('pageTexts')
      .select('body as text')
      .where('pageId', 'in', pages)
      .where('body', 'like', `%${filePath('')}%`),
  ];
  const texts: { text: string | null }[][] = [];
  for (const source of sources) texts.push(await source.execute());
  return new Set(texts.flat().flatMap(({ text }) => fileIdsIn(text ?? '')));
}

/** Deletes the site's pictures that nothing shows any more, and says how many are left. */
async function sweep({ db, clock }: Hub, siteId: number): Promise<number> {
  const pictures = await picturesOf(db, siteId);
  const inUse = await picturesInUse(db, siteId);
  const unused = pictures
    .filter(({ fileId, createdAt }) => createdAt < clock() - GRACE && !inUse.has(fileId))
    .map(({ fileId }) => fileId);
  if (unused.length > 0) await db.deleteFrom('files').where('id', 'in', unused).execute();
  return pictures.length - unused.length;
}

export async function uploadPicture(
  hub: Hub,
  editionId: number,
  shapeName: string | undefined,
  body: AsyncIterable<Buffer>,
): Promise<{ id: string }> {
  const shape = Object.entries(PICTURE_SHAPES).find(([name]) => name === shapeName)?.[1];
  if (!shape) throw new Refusal('error.invalid_request');
  const { siteId } = await contextOf(hub.db, editionId);
  await spendTry(hub, `pictures of edition ${editionId}`, UPLOADS_ALLOWED);
  if ((await sweep(hub, siteId)) >= OFFICE_LIMITS.pictures)
    throw new Refusal('error.too_many_pictures', { max: OFFICE_LIMITS.pictures });
  const id = await storeImage(hub, body, { ...shape, isPublic: true });
  await hub.db
    .insertInto('sitePictures')
    .values({ fileId: id, siteId, createdAt: hub.clock() })
    .execute();
  return { id };
}

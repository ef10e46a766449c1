import { z } from 'zod';
import { storeImage } from '#server/core/files/store.ts';
import { spendTry } from '#server/platform/tries.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { JobKind } from '#server/platform/jobs/kind.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { PICTURES } from '#shared/news.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { DAY } from '#shared/time.ts';

const UPLOADS = 100;
/** Long enough for a form that was left open overnight. */
const KEPT_UNUSED = 2 * DAY;

interface Pictures {
  imageId: string | null;
  iconId: string | null;
  badgeId: string | null;
}

const idsIn = ({ imageId, iconId, badgeId }: Pictures): string[] =>
  [imageId, iconId, badgeId].filter((id) => id !== null);

const sweepLater = ({ clock }: Hub, db: Db, fileId: string): Promise<void> =>
  enqueue(
    db,
    sweepPictureJob,
    { fileId },
    { runAt: clock() + KEPT_UNUSED, key: `picture ${fileId}` },
  );

export async function uploadPicture(
  hub: Hub,
  { editionId, use }: { editionId: number; use: unknown },
  body: AsyncIterable<Buffer>,
): Promise<string> {
  const shape = PICTURES[parseOrRefuse(z.enum(['image', 'icon', 'badge']), use)];
  await spendTry(hub, `news pictures ${editionId}`, UPLOADS);
  const fileId = await storeImage(hub, body, shape);
  await hub.db.transaction().execute(async (db) => {
    await db.insertInto('newsPictures').values({ fileId, editionId }).execute();
    await sweepLater(hub, db, fileId);
  });
  return fileId;
}

/** Naming any other file would have the hub sign an address for it. */
export async function requirePictures(
  db: Db,
  editionId: number,
  pictures: Pictures,
): Promise<void> {
  const ids = [...new Set(idsIn(pictures))];
  if (ids.length === 0) return;
  const known = await db
    .selectFrom('newsPictures')
    .select('fileId')
    .where('editionId', '=', editionId)
    .where('fileId', 'in', ids)
    .execute();
  if (known.length < ids.length) throw new Refusal('error.picture_gone');
}

/** They are deleted later, unless an announcement has them by then. */
export async function releasePictures(hub: Hub, db: Db, pictures: Pictures): Promise<void> {
  for (const fileId of idsIn(pictures)) await sweepLater(hub, db, fileId);
}

const schema = z.object({ fileId: z.string() });

export const sweepPictureJob: JobKind<z.infer<typeof schema>> = {
  name: 'news-picture',
  schema,
  async run({ db }, { fileId }) {
    const users = db
      .selectFrom('announcements')
      .select('announcements.id')
      .where((eb) => eb.or({ imageId: fileId, iconId: fileId, badgeId: fileId }));
    await db
      .deleteFrom('files')
      .where('id', '=', fileId)
      .where(({ not, exists }) => not(exists(users)))
      .execute();
  },
};

import { deleteFile, storeImage } from '#server/core/files/store.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { PROFILE_LIMITS } from '#shared/profile.ts';
import { spendTry } from '#server/platform/tries.ts';
import { writeProfile } from './rows.ts';

const UPLOADS_ALLOWED = 20;

export function setAvatar(hub: Hub, accountId: number, avatarId: string | null): Promise<void> {
  return hub.db.transaction().execute(async (db) => {
    await writeProfile(db, accountId, {});
    const before = await db
      .selectFrom('profiles')
      .select('avatarId')
      .where('accountId', '=', accountId)
      .executeTakeFirstOrThrow();
    await writeProfile(db, accountId, { avatarId });
    if (before.avatarId) await deleteFile(db, before.avatarId);
  });
}

export async function uploadAvatar(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  body: AsyncIterable<Buffer>,
): Promise<{ id: string }> {
  const { accountId } = viewer;
  await spendTry(hub, `avatar of ${accountId}`, UPLOADS_ALLOWED);
  const shape = { side: PROFILE_LIMITS.avatarSide, square: true };
  const id = await storeImage(hub, body, { ...shape, accountId });
  await setAvatar(hub, accountId, id);
  return { id };
}

import { requireModule, type EditionContext } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { WRITING_MODULE, type AnnouncementKind } from '#shared/news.ts';

/** News and pushes are written under different switches. */
export const requireWritable = (
  db: Db,
  editionId: number,
  kind: AnnouncementKind,
): Promise<EditionContext> => requireModule(db, editionId, WRITING_MODULE[kind]);

/** Makes its writers and its jobs take turns, until the transaction ends. */
export async function lockAnnouncement(db: Db, id: number): Promise<void> {
  await db
    .updateTable('announcements')
    .set((eb) => ({ status: eb.ref('status') }))
    .where('id', '=', id)
    .execute();
}

import { requireModule, type EditionContext } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import { KINDS, WRITING_MODULE, type AnnouncementKind } from '#shared/news.ts';

/** With no kind, whoever may write either. */
export function requireWriter(
  db: Db,
  viewer: Viewer,
  editionId: number,
  kind?: AnnouncementKind,
): Promise<EditionContext> {
  requirePermission(viewer, editionId, 'organise');
  const modules = (kind ? [kind] : KINDS).map((each) => WRITING_MODULE[each]);
  return requireModule(db, editionId, ...modules);
}

/** Makes its writers and its jobs take turns, until the transaction ends. */
export async function lockAnnouncement(db: Db, id: number): Promise<void> {
  await db
    .updateTable('announcements')
    .set((eb) => ({ status: eb.ref('status') }))
    .where('id', '=', id)
    .execute();
}

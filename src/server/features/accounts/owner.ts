import type { Db } from '#server/platform/database/tables.ts';
import { denial, type Viewer } from '#server/platform/viewer.ts';

/** The hub's owner alone controls hosts, mail settings and backups. */
export async function ownsHub(db: Db, viewer: Viewer): Promise<boolean> {
  if (viewer.kind !== 'account') return viewer.kind === 'console';
  const owner = db.selectFrom('accounts').select('id').where('isOwner', '=', 1);
  return (await owner.where('id', '=', viewer.accountId).executeTakeFirst()) !== undefined;
}

export async function requireOwner(db: Db, viewer: Viewer): Promise<void> {
  if (!(await ownsHub(db, viewer))) throw denial(viewer);
}

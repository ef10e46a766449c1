import type { Db } from '#server/platform/database/tables.ts';
import { denial, type Viewer } from '#server/platform/viewer.ts';
import { isHubOwner } from './accounts.ts';

/** The hub's owner alone controls hosts, mail settings and backups. */
export const ownsHub = async (db: Db, viewer: Viewer): Promise<boolean> =>
  viewer.kind === 'account' ? isHubOwner(db, viewer.accountId) : viewer.kind === 'console';

export async function requireOwner(db: Db, viewer: Viewer): Promise<void> {
  if (!(await ownsHub(db, viewer))) throw denial(viewer);
}

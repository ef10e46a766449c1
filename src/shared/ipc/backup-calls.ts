import { z } from 'zod';
import type { BackupSummary, KeptBackups } from '#shared/backup.ts';
import { call } from './call.ts';

/** Their handlers let through the first-run screen, and an admin at a desk that runs its own hub. */
export const BACKUP_CALLS = {
  'backup.list': call<KeptBackups>()('anyone', z.void()),
  /** Checks the automatic backup of this name or, given null, a file that the user picks. */
  'backup.choose': call<BackupSummary | null>()('anyone', z.string().max(100).nullable()),
  /** Restores the one last chosen, and starts the app again. */
  'backup.restore': call()('anyone', z.void()),
};

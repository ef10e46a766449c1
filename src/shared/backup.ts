import type { RefusalData } from './refusal.ts';

export const BACKUP_PATH = '/v1/backup';
export const BACKUP_ENDING = 'foyer-backup';

/** What a backup holds, read from the file after it has passed every check. */
export interface BackupSummary {
  madeAt: number;
  sites: string[];
  tickets: number;
  scans: number;
  uploads: number;
}

export interface KeptBackup {
  name: string;
  madeAt: number;
  bytes: number;
}

export interface KeptBackups {
  folder: string;
  /** Newest first. */
  backups: KeptBackup[];
  /** Why the last automatic one failed, until one succeeds. */
  trouble: RefusalData | null;
}

/** An instant as it goes into a file's name: UTC, and in order when sorted. */
export const stampOf = (at: number): string =>
  new Date(at).toISOString().replaceAll(/[-:]|\.\d+/g, '');

export const backupFileName = (at: number): string => `${stampOf(at)}.${BACKUP_ENDING}`;

import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { openHubWith, sqliteFile, type HubLocation } from '#server/platform/hub.ts';
import { BACKUP_ENDING, stampOf, type BackupSummary } from '#shared/backup.ts';
import { Refusal } from '#shared/refusal.ts';
import { sqliteCode } from '#sqlite/open.ts';
import { setAside } from '#sqlite/set-aside.ts';
import { unpack, withScratchFile } from './archive.ts';
import { backUp } from './back-up.ts';
import { holdOverdueJobs } from './held-jobs.ts';

export interface Restored extends BackupSummary {
  heldJobs: number;
  /** Where that which was replaced is kept. */
  keptAs: string | null;
}

/** Checks a backup as a restore would, and changes nothing. */
export const inspectBackup = (dataFolder: string, file: string): Promise<BackupSummary> =>
  withScratchFile(dataFolder, (copy) => unpack(file, copy));

/** All or nothing. No hub may be running on the database, and what it held is kept. */
export function restore(location: HubLocation, file: string, now: number): Promise<Restored> {
  return withScratchFile(location.dataFolder, async (copy) => {
    const summary = await unpack(file, copy);
    const heldJobs = holdOverdueJobs(copy, now);
    const { dataFolder, databaseUrl } = location;
    const keptAs = databaseUrl
      ? await replacePostgres({ dataFolder, databaseUrl }, copy, now)
      : replaceSqlite(sqliteFile(dataFolder), copy, now);
    return { ...summary, heldJobs, keptAs };
  });
}

function replaceSqlite(file: string, copy: string, now: number): string | null {
  const keptAs = existsSync(file) ? setAside(file, stateOf(file), now) : null;
  renameSync(copy, file);
  return keptAs;
}

/** Only a database that nobody else has open can be locked this way. */
function stateOf(file: string): 'replaced' | 'damaged' {
  const database = new Sqlite(file, { timeout: 2000 });
  try {
    database.pragma('locking_mode = EXCLUSIVE');
    database.exec('BEGIN EXCLUSIVE; COMMIT');
    return 'replaced';
  } catch (error) {
    if (sqliteCode(error).startsWith('SQLITE_BUSY')) throw new Refusal('error.hub_in_use');
    return 'damaged';
  } finally {
    database.close();
  }
}

async function replacePostgres(
  location: Required<HubLocation>,
  copy: string,
  now: number,
): Promise<string | null> {
  // Opening it makes its tables, or brings them up to date.
  const hub = await openHubWith([], location);
  const sites = hub.db.selectFrom('sites').select('id');
  const holdsEvent = await sites.executeTakeFirst().finally(() => hub.close());
  const folder = join(location.dataFolder, 'backups');
  const keptAs = holdsEvent ? join(folder, `replaced-${stampOf(now)}.${BACKUP_ENDING}`) : null;
  if (keptAs) {
    mkdirSync(folder, { recursive: true });
    await backUp(location, keptAs, now);
  }
  await (await import('./postgres.ts')).copyToPostgres(location.databaseUrl, copy);
  return keptAs;
}

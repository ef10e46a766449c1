import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from '#server/platform/database/migrations.ts';
import type { Feature } from '#server/platform/feature.ts';
import { openHubWith, sqliteFile, type Hub, type HubLocation } from '#server/platform/hub.ts';
import { inOneWrite } from '#server/platform/write.ts';
import { BACKUP_ENDING, stampOf, type BackupSummary, type RestoreReport } from '#shared/backup.ts';
import { Refusal } from '#shared/refusal.ts';
import { sqliteCode } from '#sqlite/open.ts';
import { putInPlace } from '#sqlite/set-aside.ts';
import { unpack, withScratchFile } from './archive.ts';
import { backUp } from './back-up.ts';
import { carryOver } from './carry-over.ts';
import { squeezed } from './erase-copies.ts';
import { holdOverdueJobs } from './held-jobs.ts';
import { reportOf } from './restores.ts';

export interface Restored extends BackupSummary {
  heldJobs: number;
  /** Where that which was replaced is kept. */
  keptAs: string | null;
  report: RestoreReport;
}

/** The database that is to be replaced, of which a copy has been made if it could be read. */
interface Target {
  isCopied: boolean;
  /** Returns where the old one is kept. */
  replaceWith(copy: string): Promise<string | null>;
}

/** Checks a backup as a restore would, and changes nothing. */
export const inspectBackup = (dataFolder: string, file: string): Promise<BackupSummary> =>
  withScratchFile(dataFolder, (copy) => unpack(file, copy));

/** Everything is prepared on scratch copies, and the hub's database changes in one last step. */
export function restoreWith(
  features: readonly Feature[],
  { dataFolder, databaseUrl }: HubLocation,
  file: string,
  now: number,
): Promise<Restored> {
  async function using<T>(copy: string, work: (hub: Hub) => Promise<T>): Promise<T> {
    const hub = await openHubWith(features, { dataFolder: dirname(copy) }, () => now);
    return inOneWrite(hub, work).finally(() => hub.close());
  }

  return withScratchFile(dataFolder, (copy) =>
    withScratchFile(dataFolder, async (formerCopy) => {
      const summary = await unpack(file, copy);
      const heldJobs = holdOverdueJobs(copy, now);
      const target = await (databaseUrl
        ? postgresTarget({ dataFolder, databaseUrl }, formerCopy, now)
        : sqliteTarget(sqliteFile(dataFolder), formerCopy, now));
      const prepare = (former?: Hub): Promise<RestoreReport> =>
        using(copy, async (hub) =>
          reportOf(
            hub.db,
            await carryOver(hub, former, { backupMadeAt: summary.madeAt, dataFolder }),
          ),
        );
      const report = await (target.isCopied ? using(formerCopy, prepare) : prepare());
      if (report.erasures + report.deletedAccounts > 0) await squeezed(copy);
      return { ...summary, heldJobs, report, keptAs: await target.replaceWith(copy) };
    }),
  );
}

async function sqliteTarget(file: string, formerCopy: string, now: number): Promise<Target> {
  const state = alone(file, (database) => {
    // A damaged index might hide an account, which would then be taken for deleted.
    if (database.pragma('integrity_check(1)', { simple: true }) !== 'ok') return 'damaged';
    if (Number(database.pragma('user_version', { simple: true })) > MIGRATIONS.length)
      return 'newer';
    database.prepare('VACUUM INTO ?').run(formerCopy);
    return 'copied';
  });
  return {
    isCopied: state === 'copied',
    async replaceWith(copy) {
      // A hub may have been started meanwhile.
      alone(file, () => null);
      return putInPlace(file, copy, state === 'damaged' ? 'damaged' : 'replaced', now);
    },
  };
}

/** Only a database that nobody else has open can be locked this way. */
function alone<T>(file: string, work: (database: Sqlite.Database) => T): T | 'damaged' {
  if (!existsSync(file)) return 'damaged';
  const database = new Sqlite(file, { timeout: 2000 });
  try {
    database.pragma('locking_mode = EXCLUSIVE');
    database.exec('BEGIN EXCLUSIVE; COMMIT');
    return work(database);
  } catch (error) {
    const code = sqliteCode(error);
    if (code.startsWith('SQLITE_BUSY')) throw new Refusal('error.hub_in_use');
    if (code === '' || code === 'SQLITE_FULL') throw error;
    return 'damaged';
  } finally {
    database.close();
  }
}

async function postgresTarget(
  location: Required<HubLocation>,
  formerCopy: string,
  now: number,
): Promise<Target> {
  const { copyToPostgres } = await import('./postgres.ts');
  // Opening it makes its tables, or brings them up to date.
  const hub = await openHubWith([], location);
  const sites = hub.db.selectFrom('sites').select('id');
  const holdsEvent = await sites.executeTakeFirst().finally(() => hub.close());
  const folder = join(location.dataFolder, 'backups');
  const keptAs = holdsEvent ? join(folder, `replaced-${stampOf(now)}.${BACKUP_ENDING}`) : null;
  if (keptAs) {
    mkdirSync(folder, { recursive: true });
    await backUp(location, keptAs, now);
    await unpack(keptAs, formerCopy);
  }
  return {
    isCopied: keptAs !== null,
    replaceWith: (copy) => copyToPostgres(location.databaseUrl, copy).then(() => keptAs),
  };
}

// A backup is worth keeping, so it is not deleted for one person's sake: it is opened, the same
// erasure is done in it, and it is written again.
import { createReadStream, createWriteStream, existsSync, readdirSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { sql } from 'kysely';
import { holdsTarget } from '#server/core/erasure/erasures.ts';
import type { Erasure } from '#server/platform/database/tables.ts';
import { callHooks } from '#server/platform/hooks.ts';
import { openHubWith, sqliteFile, type Hub } from '#server/platform/hub.ts';
import { logError } from '#server/platform/log.ts';
import { BACKUP_ENDING } from '#shared/backup.ts';
import { pack, withScratchFile } from './archive.ts';
import { writeLedger } from './carry-erasures.ts';
import { backupFolder, betweenBackups } from './rotation.ts';

const filesIn = (folder: string, pattern: RegExp): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

export async function squeezed(file: string): Promise<void> {
  const { squeezeInThread } = await import('./squeezing-thread.ts');
  await squeezeInThread(file, async () => {});
}

/** Returns whether the database held any of them. */
async function eraseIn(hub: Hub, file: string, erasures: Erasure[]): Promise<boolean> {
  const copy = await openHubWith(hub.features, { dataFolder: dirname(file) }, hub.clock);
  let held = false;
  try {
    for (const erasure of erasures) {
      if (!(await holdsTarget(copy.db, erasure))) continue;
      await callHooks(copy, 'eraseAgain', copy, erasure);
      held = true;
    }
  } finally {
    await copy.close();
  }
  if (held) await squeezed(file);
  return held;
}

function rewrite(hub: Hub, file: string, erasures: Erasure[]): Promise<void> {
  return withScratchFile(backupFolder(hub.dataFolder), async (copy) => {
    if (file.endsWith(BACKUP_ENDING)) {
      await pipeline(createReadStream(file), createGunzip(), createWriteStream(copy));
      if (await eraseIn(hub, copy, erasures)) await pack(copy, file);
      return;
    }
    for (const ending of ['', '-wal'].filter((end) => existsSync(file + end)))
      await copyFile(file + ending, copy + ending);
    if (!(await eraseIn(hub, copy, erasures))) return;
    for (const ending of ['-wal', '-shm']) await rm(file + ending, { force: true });
    await rename(copy, file);
  });
}

export function eraseCopies(hub: Hub, erasures: Erasure[], unreached: string[]): Promise<void> {
  const { dataFolder, databaseUrl } = hub;
  return betweenBackups(hub, async () => {
    await writeLedger(hub);
    // These are for going back to an earlier release, which could not open them once migrated.
    for (const file of filesIn(dataFolder, /^hub\.db\.version-\d+$/)) await rm(file);
    const copies = [
      ...filesIn(backupFolder(dataFolder), /\.foyer-backup$/),
      ...filesIn(dataFolder, /^hub\.db\.(replaced|damaged)-\w+(-\d+)?$/),
    ];
    for (const file of copies) {
      await rewrite(hub, file, erasures).catch((error: unknown) => {
        logError(error);
        unreached.push(basename(file));
      });
    }
    if (databaseUrl) return;
    // Writing the live file afresh keeps out the scans for a moment, which one account is not worth.
    if (erasures.some(({ what }) => what !== 'account')) await squeezed(sqliteFile(dataFolder));
    else await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(hub.db);
  });
}

// The embedded hub backs itself up, since nobody at a desk will remember to.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DateTime } from 'luxon';
import { sqliteFile } from '#server/platform/hub.ts';
import { BACKUP_ENDING, backupFileName, type KeptBackup } from '#shared/backup.ts';
import { DAY, MINUTE } from '#shared/time.ts';
import { backUp } from './back-up.ts';

const INTERVAL = 30 * MINUTE;
const RECENT_KEPT = 8;
const DAYS_KEPT = 7;

export const backupFolder = (dataFolder: string): string => join(dataFolder, 'backups');

/** The automatic ones, newest first. Any other file in the folder is the user's, and is left alone. */
export function keptBackups(dataFolder: string): KeptBackup[] {
  const folder = backupFolder(dataFolder);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => new RegExp(String.raw`^\d{8}T\d{6}Z\.${BACKUP_ENDING}$`).test(name))
    .map((name) => ({
      name,
      madeAt: DateTime.fromISO(name.slice(0, name.indexOf('.'))).toMillis(),
      bytes: statSync(join(folder, name)).size,
    }))
    .toSorted((a, b) => b.madeAt - a.madeAt);
}

function lastWrite(dataFolder: string): number {
  const file = sqliteFile(dataFolder);
  const times = [file, `${file}-wal`].map((path) => statSync(path, { throwIfNoEntry: false }));
  return Math.max(...times.map((stats) => stats?.mtimeMs ?? 0));
}

/** Makes one if the last is old and the data has changed since, and then thins the older ones. */
export async function backUpIfDue(dataFolder: string, now: number): Promise<void> {
  // One from the future was made under a wrong clock, and must not stop the next.
  const latest = keptBackups(dataFolder).find(({ madeAt }) => madeAt <= now);
  if (latest && (now - latest.madeAt < INTERVAL || lastWrite(dataFolder) < latest.madeAt)) return;
  const folder = backupFolder(dataFolder);
  mkdirSync(folder, { recursive: true });
  await backUp({ dataFolder }, join(folder, backupFileName(now)), now);

  const all = keptBackups(dataFolder).filter(({ madeAt }) => madeAt <= now);
  const days = [...Map.groupBy(all, ({ madeAt }) => Math.floor(madeAt / DAY)).values()];
  const kept = new Set([
    ...all.slice(0, RECENT_KEPT),
    ...days.slice(0, DAYS_KEPT).map(([last]) => last),
  ]);
  for (const backup of all) if (!kept.has(backup)) rmSync(join(folder, backup.name));
}

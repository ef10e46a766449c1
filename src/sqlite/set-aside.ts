import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  rmSync,
} from 'node:fs';
import stubborn from 'stubborn-fs';
import { stampOf } from '#shared/backup.ts';
import { SECOND } from '#shared/time.ts';

type Reason = 'damaged' | 'replaced';

/** On Windows a virus scanner or an indexer holds a file for a moment after it is closed. */
const rename = (from: string, to: string): void =>
  stubborn.retry.renameSync({ timeout: 10 * SECOND })(from, to);

function freeName(file: string, reason: Reason, now: number): string {
  const name = `${file}.${reason}-${stampOf(now)}`;
  let aside = name;
  for (let count = 2; existsSync(aside); count += 1) aside = `${name}-${count}`;
  return aside;
}

/** Renames a closed file, with SQLite's companions if it has any. */
export function moveDatabase(from: string, to: string): void {
  for (const ending of ['-wal', '-shm', ''])
    if (existsSync(from + ending)) rename(from + ending, to + ending);
}

/** Moves a file to a name that nothing else has. */
export function setAside(file: string, reason: Reason, now: number): string {
  const aside = freeName(file, reason, now);
  moveDatabase(file, aside);
  return aside;
}

/**
 * Replaces a closed database in one step, and returns where the old one is kept. However this
 * fails, one of the two is in place.
 */
export function putInPlace(
  file: string,
  fresh: string,
  reason: Reason,
  now: number,
): string | null {
  const aside = freeName(file, reason, now);
  const [log, logAside] = [`${file}-wal`, `${aside}-wal`];
  const existed = existsSync(file);
  try {
    if (existed) copyToDisk(file, aside);
    // The old log would be read into the new database.
    if (existsSync(log)) rename(log, logAside);
    rmSync(`${file}-shm`, { force: true });
    rename(fresh, file);
    return existed ? aside : null;
  } catch (error) {
    if (existsSync(logAside)) rename(logAside, log);
    rmSync(aside, { force: true });
    throw error;
  }
}

function copyToDisk(from: string, to: string): void {
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
  const copy = openSync(to, 'r+');
  try {
    fsyncSync(copy);
  } finally {
    closeSync(copy);
  }
}

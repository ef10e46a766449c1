import { existsSync, renameSync } from 'node:fs';
import { stampOf } from '#shared/backup.ts';

/** Renames a file, with SQLite's companions if it has any, to a name that nothing else has. */
export function setAside(file: string, reason: 'damaged' | 'replaced', now: number): string {
  const name = `${file}.${reason}-${stampOf(now)}`;
  let aside = name;
  for (let count = 2; existsSync(aside); count += 1) aside = `${name}-${count}`;
  for (const ending of ['-wal', '-shm', '']) {
    if (existsSync(file + ending)) renameSync(file + ending, aside + ending);
  }
  return aside;
}

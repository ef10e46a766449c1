import Sqlite from 'better-sqlite3';
import { sqliteFile, type HubLocation } from '#server/platform/hub.ts';
import { pack, seal, withScratchFile } from './archive.ts';

/** A few pages at a time, so that scans are answered meanwhile. */
async function copyFromSqlite(file: string, copy: string): Promise<void> {
  const source = new Sqlite(file, { fileMustExist: true });
  try {
    // Without a read in progress, every write by the hub would start the copy over.
    source.exec('BEGIN');
    source.prepare('SELECT 1 FROM sqlite_schema').get();
    await source.backup(copy);
  } finally {
    source.close();
  }
}

/** Writes the whole hub, uploads included, as it is at one instant. The hub may be running. */
export function backUp(location: HubLocation, file: string, now: number): Promise<void> {
  const { dataFolder, databaseUrl } = location;
  return withScratchFile(dataFolder, async (copy) => {
    if (databaseUrl) await (await import('./postgres.ts')).copyFromPostgres(databaseUrl, copy);
    else await copyFromSqlite(sqliteFile(dataFolder), copy);
    seal(copy, now);
    await pack(copy, file);
  });
}

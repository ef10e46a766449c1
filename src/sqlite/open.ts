import { chmodSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '#shared/refusal.ts';

type SqliteFile = Sqlite.Database;

/** Long enough for another process to publish the largest import. */
export const BUSY_TIMEOUT_MS = 30_000;
const STICKY = 0o1000;
const MOST_STATEMENTS = 500;

/**
 * Opens a database so that a commit survives a power cut, and brings it up to date.
 *
 * `migrations` holds the SQL of versions 1, 2, … and only ever grows. A file from a newer program
 * is refused untouched; an older one is copied beside itself first, and then migrated in one
 * transaction.
 */
export function openSqlite(file: string, migrations: readonly string[]): SqliteFile {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  let database = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    keepPrivate(file);
    database = despiteFullDisk(database);
    const version = versionOf(database);
    if (version > migrations.length) throw new Refusal('error.database_too_new', { file });
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    // On macOS a plain fsync leaves the data in the drive's cache.
    database.pragma('fullfsync = ON');
    // What is deleted, such as a guest or the codes of a desk that became a kiosk, must not stay in free pages.
    database.pragma('secure_delete = ON');
    database.pragma('foreign_keys = ON');
    if (version < migrations.length) {
      if (version > 0) keepCopy(database, `${file}.version-${version}`);
      migrate(database, migrations);
    }
    return database;
  } catch (error) {
    database.close();
    const damaged = /^SQLITE_(NOTADB|CORRUPT)/.test(sqliteCode(error));
    throw damaged ? new Refusal('error.database_damaged', { file }) : error;
  }
}

/** Also what an earlier release or somebody's `mkdir` left open. A folder such as /tmp is not ours to close. */
function keepPrivate(file: string): void {
  for (const path of [dirname(file), file, `${file}-wal`, `${file}-shm`]) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && stats.uid === process.getuid?.() && (stats.mode & STICKY) === 0)
      chmodSync(path, stats.mode & 0o700);
  }
}

export const openToRead = (file: string): SqliteFile =>
  despiteFullDisk(new Sqlite(file, { timeout: BUSY_TIMEOUT_MS, fileMustExist: true }));

/** With no room for the index that connections share, a database can still be opened alone. */
function despiteFullDisk(database: SqliteFile): SqliteFile {
  try {
    versionOf(database);
    return database;
  } catch (error) {
    database.close();
    if (!/^SQLITE_(FULL|IOERR_SHM)/.test(sqliteCode(error))) throw error;
    const alone = new Sqlite(database.name, { timeout: BUSY_TIMEOUT_MS });
    alone.pragma('locking_mode = EXCLUSIVE');
    return alone;
  }
}

/** `Row` is the caller's word for what the statement selects. */
export type Statements = <Row = unknown>(sql: string) => Sqlite.Statement<unknown[], Row>;

/** Prepares each statement once, since preparing costs more than running a simple one. */
export function statementCache(database: SqliteFile): Statements {
  const statements = new Map<string, Sqlite.Statement>();
  return <Row>(sql: string) => {
    // Lists of ids make statements of every length; start over rather than grow for ever.
    if (statements.size > MOST_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement as Sqlite.Statement<unknown[], Row>;
  };
}

export const sqliteCode = (error: unknown): string =>
  error instanceof Sqlite.SqliteError ? error.code : '';

const versionOf = (database: SqliteFile): number =>
  Number(database.pragma('user_version', { simple: true }));

function keepCopy(database: SqliteFile, copy: string): void {
  rmSync(copy, { force: true });
  database.prepare('VACUUM INTO ?').run(copy);
}

function migrate(database: SqliteFile, migrations: readonly string[]): void {
  const apply = database.transaction(() => {
    // Read again under the lock: another process may have got here first.
    for (const sql of migrations.slice(versionOf(database))) database.exec(sql);
    database.pragma(`user_version = ${migrations.length}`);
  });
  apply.immediate();
}

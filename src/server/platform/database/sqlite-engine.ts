import { CompiledQuery, SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, Driver, SqliteDialectConfig } from 'kysely';
import { openSqlite, statementCache } from '#sqlite/open.ts';
import type { Engine, Listener } from './engine.ts';
import { MIGRATIONS } from './migrations.ts';

const WATCH_INTERVAL_MS = 200;
const TYPES = { serialKey: 'integer PRIMARY KEY AUTOINCREMENT', bytes: 'blob' };

/**
 * Takes the write lock when a transaction begins. The command line is a second writer, and a
 * transaction that asks for the lock halfway fails at once instead of waiting.
 */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

export const openHubFile = (file: string): ReturnType<typeof openSqlite> =>
  openSqlite(
    file,
    MIGRATIONS.map((migration) => migration(TYPES)),
  );

export function openSqliteEngine(file: string, listener: Listener): Engine {
  const sqlite = openHubFile(file);
  const config: SqliteDialectConfig = {
    database: { prepare: statementCache(sqlite), close: () => sqlite.close() },
  };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = (): Driver => new ImmediateDriver(config);

  // This number moves only when another connection commits.
  const dataVersion = sqlite.prepare('PRAGMA data_version').pluck();
  let seen = dataVersion.get();
  const watch = setInterval(() => {
    const version = dataVersion.get();
    if (version !== seen) listener.onMissed();
    seen = version;
  }, WATCH_INTERVAL_MS).unref();

  return {
    dialect,
    notify: async (notice) => listener.onNotice(notice),
    stopListening: async () => clearInterval(watch),
  };
}

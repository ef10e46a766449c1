import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, SqliteAdapter, SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, QueryResult, Driver, SqliteDialectConfig } from 'kysely';
import { Refusal } from '#shared/refusal.ts';
import { BUSY_TIMEOUT_MS, openSqlite, sqliteCode, statementCache } from '#sqlite/open.ts';
import type { Engine, Listener } from './engine.ts';
import { MIGRATIONS } from './migrations.ts';

const WATCH_INTERVAL_MS = 200;
const LOCK_POLL_MS = 20;
const TYPES = { serialKey: 'integer PRIMARY KEY AUTOINCREMENT', bytes: 'blob' };

/** Kysely would make everyone queue behind a write that waits for another program. */
class TurnTakingAdapter extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

/** Lends the one connection in turns. A write that finds the file locked gives up its turn and waits. */
class PatientDriver extends SqliteDriver {
  #queue = Promise.resolve();
  #leave = (): void => {};

  async #enter(): Promise<void> {
    const [earlier, turn] = [this.#queue, Promise.withResolvers<void>()];
    this.#queue = turn.promise;
    await earlier;
    this.#leave = turn.resolve;
  }

  async #execute<Row>(
    connection: DatabaseConnection,
    query: CompiledQuery,
  ): Promise<QueryResult<Row>> {
    for (let waited = 0; ; waited += LOCK_POLL_MS) {
      try {
        return await connection.executeQuery<Row>(query);
      } catch (error) {
        if (!sqliteCode(error).startsWith('SQLITE_BUSY')) throw error;
        if (waited >= BUSY_TIMEOUT_MS) throw new Refusal('error.database_locked');
      }
      this.#leave();
      await sleep(LOCK_POLL_MS);
      await this.#enter();
    }
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    await this.#enter();
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.#execute(connection, query),
      streamQuery: connection.streamQuery.bind(connection),
    };
  }

  override async releaseConnection(): Promise<void> {
    this.#leave();
  }

  /** With the write lock, so that nothing inside a transaction ever has to wait for it. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

export const SQLITE_MIGRATIONS = MIGRATIONS.map((migration) => migration(TYPES));

export const openHubFile = (file: string): ReturnType<typeof openSqlite> =>
  openSqlite(file, SQLITE_MIGRATIONS);

export function openSqliteEngine(file: string, listener: Listener): Engine {
  const sqlite = openHubFile(file);
  const config: SqliteDialectConfig = {
    database: { prepare: statementCache(sqlite), close: () => sqlite.close() },
  };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = (): Driver => new PatientDriver(config);
  dialect.createAdapter = (): SqliteAdapter => new TurnTakingAdapter();
  sqlite.pragma('busy_timeout = 0');

  // This number moves only when another connection commits.
  const dataVersion = sqlite.prepare('PRAGMA data_version').pluck();
  let seen = dataVersion.get();
  const watch = setInterval(() => {
    try {
      const version = dataVersion.get();
      if (version !== seen) listener.onMissed();
      seen = version;
    } catch (error) {
      if (!sqliteCode(error).startsWith('SQLITE_BUSY')) throw error;
    }
  }, WATCH_INTERVAL_MS).unref();

  return {
    dialect,
    notify: async (notice) => listener.onNotice(notice),
    stopListening: async () => clearInterval(watch),
  };
}

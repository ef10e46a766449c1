import { PostgresAdapter, sql, type RawBuilder } from 'kysely';
import type { Db } from './tables.ts';

/**
 * Names a row of any table, whatever its key, so that a large write can be cut into short ones.
 * An address may pass to another row: repeat the write's own condition beside it.
 */
export const rowAddress = (db: Db): RawBuilder<string | number> =>
  sql.raw(db.getExecutor().adapter instanceof PostgresAdapter ? 'ctid' : 'rowid');

// Deletes rows with all that depends on them, by the schema's own references, so that a new table
// needs no line anywhere. Both engines have the same tables, and SQLite is the easier to ask.
import Sqlite from 'better-sqlite3';
import { sql, type RawBuilder } from 'kysely';
import { SQLITE_MIGRATIONS } from './sqlite-engine.ts';
import type { Db } from './tables.ts';

interface Reference {
  child: string;
  column: string;
  parent: string;
  key: string;
  isOptional: number;
}

function readReferences(): Reference[] {
  const model = new Sqlite(':memory:');
  for (const migration of SQLITE_MIGRATIONS) model.exec(migration);
  const references = model
    .prepare<[], Reference>(
      `SELECT t.name AS child, r."from" AS "column", r."table" AS parent, r.on_delete = 'SET NULL' AS isOptional,
         coalesce(r."to", (SELECT name FROM pragma_table_info(r."table") WHERE pk = 1)) AS "key"
       FROM sqlite_schema t, pragma_foreign_key_list(t.name) r WHERE t.type = 'table'`,
    )
    .all();
  model.close();
  return references;
}

/** Call it in a transaction. A stored file goes too, once nothing refers to it. */
export async function deleteAll(db: Db, table: string, id: number): Promise<void> {
  const references = readReferences();
  const toFiles = references.filter(({ parent }) => parent === 'files');
  const files = new Set<string>();

  async function remove(name: string, which: RawBuilder<unknown>): Promise<void> {
    const rows = sql`FROM ${sql.table(name)} WHERE ${which}`;
    if ((await sql`SELECT 1 ${rows} LIMIT 1`.execute(db)).rows.length === 0) return;
    for (const { child, column, parent, key, isOptional } of references) {
      if (parent === name && !isOptional)
        await remove(child, sql`${sql.ref(column)} IN (SELECT ${sql.ref(key)} ${rows})`);
    }
    for (const { column } of toFiles.filter(({ child }) => child === name)) {
      const used = await sql<{
        id: string | null;
      }>`SELECT ${sql.ref(column)} AS id ${rows}`.execute(db);
      for (const file of used.rows) if (file.id !== null) files.add(file.id);
    }
    await sql`DELETE ${rows}`.execute(db);
  }

  await remove(table, sql`id = ${id}`);
  const isUnused = toFiles.map(
    ({ child, column }) =>
      sql`NOT EXISTS (SELECT 1 FROM ${sql.table(child)} WHERE ${sql.ref(`${child}.${column}`)} = files.id)`,
  );
  for (const file of files)
    await sql`DELETE FROM files WHERE id = ${file} AND ${sql.join(isUnused, sql` AND `)}`.execute(
      db,
    );
}

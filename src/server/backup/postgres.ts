// Copies a whole hub between PostgreSQL and a SQLite file. Their tables and columns are the same.
import type Sqlite from 'better-sqlite3';
import pg from 'pg';
import { configOf } from '#server/platform/database/postgres-engine.ts';
import { openHubFile } from '#server/platform/database/sqlite-engine.ts';
import { Refusal } from '#shared/refusal.ts';

const ROWS_A_BATCH = 500;
/** Their rows are files, of up to tens of megabytes each. */
const ROWS_A_BATCH_OF_FILES = 4;

const quoted = pg.escapeIdentifier;

interface Table {
  name: string;
  /** Quoted, and joined with commas. */
  columns: string;
  width: number;
  batch: number;
}

function tablesOf(file: Sqlite.Database): Table[] {
  const names = file
    .prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`)
    .pluck()
    .all() as string[];
  return names.map((name) => {
    const columns = file.pragma(`table_info(${quoted(name)})`) as { name: string; type: string }[];
    const holdsFiles = columns.some(({ type }) => /blob/i.test(type));
    return {
      name,
      columns: columns.map((column) => quoted(column.name)).join(', '),
      width: columns.length,
      batch: holdsFiles ? ROWS_A_BATCH_OF_FILES : ROWS_A_BATCH,
    };
  });
}

/** One transaction, which is rolled back if `work` fails. */
async function between(
  url: string,
  copy: string,
  work: (client: pg.Client, file: Sqlite.Database) => Promise<void>,
): Promise<void> {
  const client = new pg.Client(configOf(url));
  // A lost connection fails the query in hand too.
  client.on('error', () => {});
  await client.connect();
  const file = openHubFile(copy);
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ');
    await work(client, file);
    await client.query('COMMIT');
  } finally {
    file.close();
    await client.end();
  }
}

async function sequenceOf(client: pg.Client, table: string): Promise<string | undefined> {
  const { rows } = await client.query<{ name: string }>(
    `SELECT pg_get_serial_sequence($1::regclass::text, attname) AS name FROM pg_attribute
     WHERE attrelid = $1::regclass AND attidentity <> ''`,
    [quoted(table)],
  );
  return rows[0]?.name;
}

/** As it was at one instant, while the hub goes on working. */
export const copyFromPostgres = (url: string, copy: string): Promise<void> =>
  between(url, copy, async (client, file) => {
    file.pragma('foreign_keys = OFF');
    file.exec('BEGIN');
    for (const { name, columns, width, batch } of tablesOf(file)) {
      const marks = Array.from({ length: width }, () => '?').join(', ');
      const insert = file.prepare(`INSERT INTO ${quoted(name)} (${columns}) VALUES (${marks})`);
      await client.query(`DECLARE source CURSOR FOR SELECT ${columns} FROM ${quoted(name)}`);
      for (;;) {
        const { rows } = await client.query({ text: `FETCH ${batch} source`, rowMode: 'array' });
        for (const row of rows) insert.run(row);
        if (rows.length < batch) break;
      }
      await client.query('CLOSE source');

      // The id of a deleted row is never given out again.
      const sequence = await sequenceOf(client, name);
      if (!sequence) continue;
      const { rows } = await client.query<{ last: number }>(
        'SELECT coalesce(pg_sequence_last_value($1), 0) AS last',
        [sequence],
      );
      file.prepare('DELETE FROM sqlite_sequence WHERE name = ?').run(name);
      file
        .prepare('INSERT INTO sqlite_sequence VALUES (?, ?)')
        .run(name, BigInt(rows[0]?.last ?? 0));
    }
    file.exec('COMMIT');
  });

/** Replaces all that the database holds, or nothing. It must be at the file's version. */
export const copyToPostgres = (url: string, copy: string): Promise<void> =>
  between(url, copy, async (client, file) => {
    const { rowCount: hubs } = await client.query(
      `SELECT 1 FROM pg_stat_activity
       WHERE datname = current_database() AND query LIKE 'LISTEN foyer%'`,
    );
    if (hubs) throw new Refusal('error.hub_in_use');
    const tables = tablesOf(file);
    // Tables refer to each other in circles, so the references are checked when all is in.
    const { rows: references } = await client.query<Record<'owner' | 'name' | 'rule', string>>(
      `SELECT conrelid::regclass::text AS owner, conname AS name, pg_get_constraintdef(oid) AS rule
       FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::text[]::regclass[])`,
      [tables.map(({ name }) => quoted(name))],
    );
    for (const { owner, name } of references)
      await client.query(`ALTER TABLE ${owner} DROP CONSTRAINT ${quoted(name)}`);
    await client.query(`TRUNCATE ${tables.map(({ name }) => quoted(name)).join(', ')}`);
    for (const table of tables) await load(client, file, table);
    for (const { owner, name, rule } of references)
      await client.query(`ALTER TABLE ${owner} ADD CONSTRAINT ${quoted(name)} ${rule}`);
    await client.query('ANALYZE');
  });

async function load(client: pg.Client, file: Sqlite.Database, table: Table): Promise<void> {
  const { name, columns, width, batch } = table;
  const source = file.prepare<[], unknown[]>(`SELECT ${columns} FROM ${quoted(name)}`).raw();
  let rows: unknown[][] = [];
  async function send(): Promise<void> {
    const marks = rows.map(
      (values, row) => `(${values.map((_, column) => `$${row * width + column + 1}`).join(', ')})`,
    );
    const insert = `INSERT INTO ${quoted(name)} (${columns}) VALUES ${marks.join(', ')}`;
    if (rows.length > 0) await client.query(insert, rows.flat());
    rows = [];
  }
  for (const row of source.iterate()) if (rows.push(row) === batch) await send();
  await send();

  const sequence = await sequenceOf(client, name);
  const last = file.prepare('SELECT seq FROM sqlite_sequence WHERE name = ?').pluck().get(name);
  // Unlike setval, this is undone with the transaction.
  if (sequence) await client.query(`ALTER SEQUENCE ${sequence} RESTART ${Number(last ?? 0) + 1}`);
}

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSqlite } from '#sqlite/open.ts';
import { putInPlace } from '#sqlite/set-aside.ts';
import { scratchFolder } from '#support/folders.ts';

const FIRST = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')";
const SECOND = 'ALTER TABLE notes ADD COLUMN author';

function fileAt(migrations: string[]) {
  const file = join(scratchFolder(), 'test.db');
  openSqlite(file, migrations).close();
  return file;
}

function notesIn(file: string, migrations: string[]) {
  const database = openSqlite(file, migrations);
  const notes = database.prepare('SELECT * FROM notes').all();
  database.close();
  return notes;
}

test('a commit is flushed to the disk', () => {
  const database = openSqlite(fileAt([FIRST]), [FIRST]);
  expect(
    ['journal_mode', 'synchronous'].map((name) => database.pragma(name, { simple: true })),
  ).toEqual(['wal', 2]);
  database.close();
});

test('an older database is copied, then migrated', () => {
  const file = fileAt([FIRST]);
  expect(notesIn(file, [FIRST, SECOND])).toEqual([{ text: 'kept', author: null }]);
  expect(notesIn(`${file}.version-1`, [FIRST])).toEqual([{ text: 'kept' }]);
});

test('a migration that fails leaves the database as it was', () => {
  const file = fileAt([FIRST]);
  expect(() => openSqlite(file, [FIRST, SECOND, 'NOT SQL'])).toThrow('syntax error');
  expect(notesIn(file, [FIRST])).toEqual([{ text: 'kept' }]);
});

test('a database from a newer program is refused', () => {
  expect(() => openSqlite(fileAt([FIRST, SECOND]), [FIRST])).toThrow('error.database_too_new');
});

test('a file that is no database is refused and left alone', () => {
  const file = join(scratchFolder(), 'test.db');
  const content = 'not a database '.repeat(100);
  writeFileSync(file, content);
  expect(() => openSqlite(file, [FIRST])).toThrow('error.database_damaged');
  expect(readFileSync(file, 'utf8')).toBe(content);
});

test('a replacement that fails at its last step leaves the old database, log and all', () => {
  const folder = scratchFolder();
  const file = join(folder, 'hub.db');
  writeFileSync(file, 'old');
  writeFileSync(`${file}-wal`, 'its log');
  expect(() => putInPlace(file, join(folder, 'vanished'), 'replaced', 0)).toThrow('ENOENT');
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
    'old',
    'its log',
  ]);
});

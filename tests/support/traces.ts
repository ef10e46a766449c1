import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** Searches the bytes of every file under a folder, backups unpacked. Returns `file: word` for each find. */
export function tracesIn(folder: string, words: string[]): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
    const bytes = name.endsWith('.foyer-backup')
      ? gunzipSync(readFileSync(path))
      : readFileSync(path);
    return words
      .filter((word) => bytes.includes(word) || bytes.includes(word, 0, 'utf16le'))
      .map((word) => `${name}: ${word}`);
  });
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../..');

export const guestListFixture = (name: string) => join(ROOT, 'tests/fixtures/guest-lists', name);

/** An empty folder that goes away with the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'foyer-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function guestFile(content: string): string {
  const file = join(scratchFolder(), 'guests.csv');
  writeFileSync(file, content);
  return file;
}

import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { dialog } from 'electron';
import type { Station } from '#main/station/station.ts';
import type { UnsentRecords } from '#shared/ipc/app-calls.ts';
import { tooLarge } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { SCANS_FILE_BYTES, writeScansFile } from '#shared/scans-file.ts';
import { SECOND } from '#shared/time.ts';
import type { Settings } from './settings.ts';

const DRAIN_PATIENCE = 5 * SECOND;

/** What the hub lacks, and how much of that is in no exported file either. */
export function unsentRecords(station: Station, settings: Settings): UnsentRecords {
  const pending = station.journal.pending();
  const exportedUpTo = settings.store.get('exportedUpTo') ?? 0;
  return {
    unsent: pending.length,
    unsaved: pending.filter(({ sequence }) => sequence > exportedUpTo).length,
  };
}

/** Gives the hub a moment to take what it lacks. */
export async function tryToSend(station: Station): Promise<void> {
  await Promise.race([station.drain().catch(() => null), sleep(DRAIN_PATIENCE)]);
}

/**
 * Asks where, and writes the file from here, since the station may be wiped on the strength of it.
 * False if the user thought better of it.
 */
export async function exportRecords(station: Station, settings: Settings): Promise<boolean> {
  const name = station.roster.setup().stationName.replace(/[^\p{L}\p{N}]+/gu, '-');
  const { canceled, filePath: file } = await dialog.showSaveDialog({
    defaultPath: `${name.slice(0, 60)}.foyer-scans.json`,
  });
  if (canceled) return false;
  const pending = station.journal.pending();
  const content = Buffer.from(writeScansFile(station.credential.stationId, pending));
  if (content.length > SCANS_FILE_BYTES) throw tooLarge(SCANS_FILE_BYTES);
  await writeFile(file, content, { mode: 0o600, flush: true }).catch(
    (error: NodeJS.ErrnoException) => {
      throw new Refusal('error.cannot_write_file', { file, cause: error.code ?? error.message });
    },
  );
  const last = pending.reduce((highest, { sequence }) => Math.max(highest, sequence), 0);
  settings.store.set('exportedUpTo', last);
  return true;
}

import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parsePrinterAddress } from '#shared/printer-address.ts';

const VIRTUAL_BADGE = /^\.?badge-\d{4}-[\w.-]+$/;

async function removeFrom(folder: string, isOurs: (name: string) => boolean): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  for (const name of names.filter(isOurs)) await rm(join(folder, name), { force: true });
}

/**
 * Deletes a closed station's database with its log and copies, and what its virtual printers drew.
 * Their folders may be the user's own, so nothing else in them is touched.
 */
export async function wipeStationFiles(file: string, printerAddresses: string[]): Promise<void> {
  await removeFrom(dirname(file), (name) => name.startsWith(basename(file)));
  for (const address of printerAddresses.map(parsePrinterAddress)) {
    if (address?.transport === 'file')
      await removeFrom(address.folder, (name) => VIRTUAL_BADGE.test(name));
  }
}

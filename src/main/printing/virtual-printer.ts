import { access, constants, mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { drawBadge } from '#badge/draw.ts';
import { toPng } from '#badge/png.ts';
import { newRecordId } from '#shared/codes.ts';
import type { PrinterState } from '#shared/printing.ts';
import type { Printer } from './printer.ts';

/** Prints to PNG files in a folder, named so that they sort in the order of printing. */
export function createVirtualPrinter(folder: string, dpi: number): Printer {
  async function check(): Promise<PrinterState> {
    try {
      await mkdir(folder, { recursive: true });
      await access(folder, constants.W_OK);
      return 'ready';
    } catch {
      return 'unreachable';
    }
  }

  return {
    check,
    async print(badge, commit) {
      const printer = await check();
      if (printer !== 'ready' || !commit()) return { job: 'waiting', printer };
      const name = `badge-${new Date().toISOString().replaceAll(':', '')}-${newRecordId().slice(0, 6)}`;
      try {
        // Whoever watches the folder never sees half a picture.
        await writeFile(join(folder, `.${name}`), toPng(drawBadge(badge, dpi)));
        await rename(join(folder, `.${name}`), join(folder, `${name}.png`));
        return { job: 'confirmed', printer };
      } catch {
        return { job: 'unknown', printer: 'fault' };
      }
    },
  };
}

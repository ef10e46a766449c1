import type { FoundPrinter } from '#shared/printer-address.ts';

/** The USB, serial and system printers of this computer. A list that cannot be read is empty. */
export function findPrinters(): Promise<FoundPrinter[]> {
  return Promise.resolve([]);
}

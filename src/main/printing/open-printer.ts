import { parsePrinterAddress } from '#shared/printer-address.ts';
import { type PrinterSettings } from '#shared/printer-settings.ts';
import { Refusal } from '#shared/refusal.ts';
import { LANGUAGES } from './languages/index.ts';
import { createLinkedPrinter } from './linked-printer.ts';
import type { Printer, StatusMemory } from './printer.ts';
import { openSocket } from './transports/socket.ts';
import { createVirtualPrinter } from './virtual-printer.ts';

export function openPrinter(settings: PrinterSettings, memory: StatusMemory): Printer {
  const address = parsePrinterAddress(settings.address);
  if (!address) throw new Refusal('error.invalid_printer_address');
  switch (address.transport) {
    case 'file':
      return createVirtualPrinter(address.folder, settings.dpi);
    case 'tcp':
      return createLinkedPrinter(
        (signal) => openSocket(address, signal),
        LANGUAGES.zpl,
        memory,
        settings.dpi,
      );
    default:
      throw new Refusal('error.invalid_printer_address');
  }
}

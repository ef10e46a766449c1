import type { FoundPrinter } from '#shared/printer-address.ts';
import { thisComputer, type Computer } from './computer.ts';
import { within } from './timeouts.ts';
import { listSerialPorts } from './transports/serial.ts';
import { listUsbPrinters } from './transports/usb-bus.ts';

/** The USB, serial and system printers of this computer. A list that cannot be read is empty. */
export async function findPrinters(
  { usb, spooler, timeouts }: Computer = thisComputer(),
): Promise<FoundPrinter[]> {
  const listQueues = async (): Promise<FoundPrinter[]> =>
    (await spooler.list()).map((name) => ({
      transport: 'system',
      address: `system:${name}`,
      label: name,
    }));
  const lists = await Promise.all(
    [listUsbPrinters(usb), listSerialPorts(), listQueues()].map((list) =>
      within(timeouts.stall, list).catch(() => []),
    ),
  );
  // Two USB printers of one model share an address.
  return [...new Map(lists.flat().map((found) => [found.address, found])).values()];
}

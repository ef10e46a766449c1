import { TIMEOUTS, type Timeouts } from './timeouts.ts';
import { cupsSpooler } from './transports/cups.ts';
import type { Spooler } from './transports/spooler.ts';
import { systemUsb, type UsbBus } from './transports/usb-bus.ts';
import { windowsSpooler } from './transports/windows-spooler.ts';

/** What printers are reached through. */
export interface Computer {
  usb: UsbBus;
  spooler: Spooler;
  timeouts: Timeouts;
}

export const thisComputer = (): Computer => ({
  usb: systemUsb,
  spooler: process.platform === 'win32' ? windowsSpooler(TIMEOUTS) : cupsSpooler(TIMEOUTS),
  timeouts: TIMEOUTS,
});

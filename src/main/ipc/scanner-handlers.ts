import { findPorts } from '#main/scanning/find-ports.ts';
import type { Desktop } from '#main/shell/desktop.ts';
import { scannersOf } from '#main/shell/scanners.ts';
import type { HandlersOf } from '#shared/ipc/call.ts';
import type { SCANNER_CALLS } from '#shared/ipc/scanner-calls.ts';

export function scannerHandlers(desktop: Desktop): HandlersOf<typeof SCANNER_CALLS> {
  const scanners = scannersOf(desktop);
  return {
    'scanner.state': scanners.state,
    'scanner.takeScans': scanners.takeScans,
    'scanner.saveSettings': scanners.save,
    'scanner.ports': findPorts,
  };
}

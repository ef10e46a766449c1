import type { Desktop } from '#main/shell/desktop.ts';
import type { HandlersOf } from '#shared/ipc/call.ts';
import type { SCANNER_CALLS } from '#shared/ipc/scanner-calls.ts';

export function scannerHandlers(_desktop: Desktop): HandlersOf<typeof SCANNER_CALLS> {
  return {};
}

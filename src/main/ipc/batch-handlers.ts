import type { Desktop } from '#main/shell/desktop.ts';
import type { BATCH_CALLS } from '#shared/ipc/batch-calls.ts';
import type { HandlersOf } from '#shared/ipc/call.ts';

export function batchHandlers(_desktop: Desktop): HandlersOf<typeof BATCH_CALLS> {
  return {};
}

import type { Desktop } from '#main/shell/desktop.ts';
import { createBatch, type Batch } from '#main/station/batch.ts';
import type { Station } from '#main/station/station.ts';
import type { BATCH_CALLS } from '#shared/ipc/batch-calls.ts';
import type { HandlersOf } from '#shared/ipc/call.ts';

export function batchHandlers(desktop: Desktop): HandlersOf<typeof BATCH_CALLS> {
  // Opening or leaving the demo changes the station.
  const batches = new WeakMap<Station, Batch>();
  function batch(): Batch {
    const station = desktop.station();
    const own = batches.get(station) ?? createBatch(station);
    batches.set(station, own);
    return own;
  }

  return {
    'batch.count': ({ ticketTypeId, range }) => batch().count(desktop.staff(), ticketTypeId, range),
    'batch.start': ({ ticketTypeId, range }) => batch().start(desktop.staff(), ticketTypeId, range),
    'batch.progress': () => batch().progress(desktop.staff()),
    'batch.cancel': () => batch().cancel(desktop.staff()),
  };
}

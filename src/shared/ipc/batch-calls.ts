import { z } from 'zod';
import { printRangeSchema } from '#shared/badge/order.ts';
import { rowId } from '#shared/inputs.ts';
import { call } from './call.ts';

export interface BatchProgress {
  /**
   * - `waiting`: the printer has not taken the next badge for some seconds.
   * - `unsure`: stopped, since a badge may or may not have come out. The desk asks which.
   * - `failed`: stopped, since a badge could not be drawn or queued.
   */
  state: 'printing' | 'waiting' | 'finished' | 'cancelled' | 'unsure' | 'failed';
  total: number;
  printed: number;
  /** Tickets that got a badge elsewhere or stopped being valid, and jobs that staff cancelled. */
  skipped: number;
  /** Whose badge is at the printer, or was when the batch stopped. */
  name: string | null;
}

export const isRunning = (batch: BatchProgress | null | undefined): boolean =>
  batch?.state === 'printing' || batch?.state === 'waiting';

/** Null is every type. */
const selection = z.object({ ticketTypeId: rowId.nullable(), range: printRangeSchema.optional() });

/** Main lets only admins make these. */
export const BATCH_CALLS = {
  /** How many badges a batch would print. */
  'batch.count': call<number>()('staff', selection),
  'batch.start': call()('staff', selection),
  /** Of the latest batch since the app started. */
  'batch.progress': call<BatchProgress | null>()('staff', z.void()),
  'batch.cancel': call()('staff', z.void()),
};

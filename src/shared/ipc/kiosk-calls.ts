import { z } from 'zod';
import type { Verdict } from '#shared/admission/verdicts.ts';
import { readingsSchema } from '#shared/desk.ts';
import { recordId } from '#shared/inputs.ts';
import type { JobState, PrinterState } from '#shared/printing.ts';
import { call } from './call.ts';

export interface KioskState {
  printer: PrinterState;
  /** False when auto-print is off, so that the printer's state does not matter. */
  prints: boolean;
}

/** All that a kiosk's screen learns of a scan. */
export interface KioskResult {
  verdict: Verdict;
  firstName: string | null;
  /** The badge's job, when one was queued. */
  jobId: string | null;
}

const nothing = z.void();
const job = z.object({ jobId: recordId });

export const KIOSK_CALLS = {
  'kiosk.state': call<KioskState>()('kiosk', nothing),
  /** The screen is up and listening for scans. */
  'kiosk.listening': call()('kiosk', nothing),
  'kiosk.scan': call<KioskResult | null>()('kiosk', readingsSchema),
  'kiosk.jobState': call<JobState>()('kiosk', job),
  'kiosk.jobPicture': call<string>()('kiosk', job),
};

// The one contract between the renderer and the main process. The bridge, the handlers and the
// renderer's client all take their types from it, and main parses every input with it.
import { z } from 'zod';
import {
  readingsSchema,
  scanRequestSchema,
  searchQuerySchema,
  undoRequestSchema,
} from '#shared/desk.ts';
import type { DeskOverview, DeskTicket, KioskResult, ScanResult } from '#shared/desk.ts';
import { newEventInput, recordId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import type { JobState, PrinterState, PrintStatus } from '#shared/printing.ts';
import { BATCH_CALLS } from './batch-calls.ts';
import { call, type OutputOf } from './call.ts';
import { PRINT_CALLS } from './print-calls.ts';
import { SCANNER_CALLS } from './scanner-calls.ts';

export interface AppState {
  mode: 'first-run' | 'desk' | 'kiosk';
  /** The demo was opened from the first-run screen, which it can go back to. */
  canLeaveDemo: boolean;
  /** host:port */
  hubAddress: string;
}

export interface KioskState {
  printer: PrinterState;
  /** False when auto-print is off, so that the printer's state does not matter. */
  prints: boolean;
}

const nothing = z.void();
const ticket = z.object({ ticketId: recordId });
const job = z.object({ jobId: recordId });

export const IPC_CALLS = {
  ...PRINT_CALLS,
  ...SCANNER_CALLS,
  ...BATCH_CALLS,

  'app.state': call<AppState>()('anyone', nothing),
  'app.openDemo': call()('first-run', nothing),
  'app.createEvent': call()('first-run', newEventInput),
  'app.leaveDemo': call()('desk', nothing),

  'desk.signIn': call()('desk', z.object({ accessToken: z.string().max(LIMITS.token) })),
  'desk.signOut': call()('desk', nothing),
  /** Null for a code that the reader repeated. */
  'desk.scan': call<ScanResult | null>()('staff', scanRequestSchema),
  'desk.knows': call<boolean>()('staff', readingsSchema),
  'desk.search': call<DeskTicket[]>()('staff', searchQuerySchema),
  'desk.undo': call()('staff', undoRequestSchema),
  'desk.overview': call<DeskOverview>()('staff', nothing),
  'desk.printStatus': call<PrintStatus>()('staff', nothing),
  /** Pictures are PNG data URLs. */
  'desk.badgePicture': call<string>()('staff', ticket),
  'desk.printBadge': call()('staff', ticket),

  'kiosk.state': call<KioskState>()('kiosk', nothing),
  /** The screen is up and listening for scans. */
  'kiosk.listening': call()('kiosk', nothing),
  'kiosk.scan': call<KioskResult | null>()('kiosk', readingsSchema),
  'kiosk.jobState': call<JobState>()('kiosk', job),
  'kiosk.jobPicture': call<string>()('kiosk', job),
};

type Calls = typeof IPC_CALLS;
export type CallName = keyof Calls;
export type CallInput<Name extends CallName> = z.output<Calls[Name]['input']>;
export type CallOutput<Name extends CallName> = OutputOf<Calls[Name]>;

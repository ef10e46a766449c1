// The one contract between the renderer and the main process. The bridge, the handlers and the
// renderer's client all take their types from it, and main parses every input with it.
import { z } from 'zod';
import { readingsSchema, scanRequestSchema, searchQuerySchema, undoRequestSchema } from './desk.ts';
import type { DeskOverview, DeskTicket, KioskResult, ScanResult } from './desk.ts';
import { newEventInput, recordId } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { JOB_ANSWERS, printerSettingsSchema, printSettingsSchema } from './printing.ts';
import type { JobState, PrinterState, PrintSettings } from './printing.ts';
import type { Outcome } from './refusal.ts';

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

/**
 * Who may make a call. Main enforces it, so a kiosk's page cannot reach a desk's powers.
 * `staff` is a desk at which a member of staff has signed in.
 */
export type Caller = 'anyone' | 'first-run' | 'desk' | 'staff' | 'kiosk';

export interface Call<Input extends z.ZodType, Output> {
  caller: Caller;
  input: Input;
  /** Never set: it carries the type of the answer. */
  output?: Output;
}

const call =
  <Output = void>() =>
  <Input extends z.ZodType>(caller: Caller, input: Input): Call<Input, Output> => ({
    caller,
    input,
  });

const nothing = z.void();
const ticket = z.object({ ticketId: recordId });
const job = z.object({ jobId: recordId });

export const IPC_CALLS = {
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
  /** Pictures are PNG data URLs. */
  'desk.badgePicture': call<string>()('staff', ticket),
  'desk.printBadge': call()('staff', ticket),

  'print.settings': call<PrintSettings & { virtualAddress: string }>()('staff', nothing),
  'print.saveSettings': call()('staff', printSettingsSchema),
  'print.check': call<PrinterState>()('staff', printerSettingsSchema),
  'print.testBadge': call()('staff', nothing),
  'print.answerJob': call()('staff', job.extend({ answer: z.enum(JOB_ANSWERS) })),
  'print.jobPicture': call<string>()('staff', job),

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
export type CallOutput<Name extends CallName> =
  Calls[Name] extends Call<z.ZodType, infer Output> ? Output : never;

/** What the preload puts on `window.foyer`. */
export interface Bridge {
  call<Name extends CallName>(
    name: Name,
    input: CallInput<Name>,
  ): Promise<Outcome<CallOutput<Name>>>;
  /** Fires when anything at the station has changed. Returns the way to stop listening. */
  onStationChange(listener: () => void): () => void;
}

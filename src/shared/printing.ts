import { z } from 'zod';
import { printerSettingsSchema } from './printer-settings.ts';

export const AUTO_PRINT_MODES = ['never', 'first', 'always'] as const;
export type AutoPrint = (typeof AUTO_PRINT_MODES)[number];

export const printSettingsSchema = z.object({
  printer: printerSettingsSchema,
  autoPrint: z.enum(AUTO_PRINT_MODES),
});
export type PrintSettings = z.infer<typeof printSettingsSchema>;

export type PrinterTrouble =
  | 'unreachable'
  | 'silent'
  | 'paper-out'
  | 'head-open'
  | 'ribbon-out'
  | 'paused'
  | 'jammed'
  | 'too-hot'
  | 'busy'
  | 'no-access'
  | 'wrong-media'
  | 'fault';

/** `no-status` is a printer that takes jobs but has never answered a question. */
export type PrinterState = 'checking' | 'ready' | 'no-status' | PrinterTrouble;

export const isTrouble = (state: PrinterState): state is PrinterTrouble =>
  state !== 'checking' && state !== 'ready' && state !== 'no-status';

/**
 * - `waiting`: no byte has left, so it is safe to send.
 * - `sending`: bytes are leaving.
 * - `sent`: every byte was taken by a printer that cannot confirm.
 * - `confirmed`: the printer says that it came out.
 * - `unknown`: it may or may not have come out. Only a person sends it again.
 * - `failed`: it could not be drawn.
 */
export type JobState =
  'waiting' | 'sending' | 'sent' | 'confirmed' | 'unknown' | 'failed' | 'cancelled';

export interface PrintJobSummary {
  id: string;
  name: string;
  state: JobState;
}

export const JOB_ANSWERS = ['came-out', 'print-again', 'cancel'] as const;
export type JobAnswer = (typeof JOB_ANSWERS)[number];

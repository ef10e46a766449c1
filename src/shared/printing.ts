import { z } from 'zod';
import { requiredText } from './inputs.ts';
import { LIMITS } from './limits.ts';

const DEFAULT_RAW_PORT = 9100;

export const PRINTER_LANGUAGES = ['zpl'] as const;
export type PrinterLanguageName = (typeof PRINTER_LANGUAGES)[number];

export const RESOLUTIONS = [203, 300] as const;
export type Resolution = (typeof RESOLUTIONS)[number];
export const DEFAULT_RESOLUTION: Resolution = 203;

export type PrinterAddress =
  { transport: 'tcp'; host: string; port: number } | { transport: 'file'; folder: string };

/** Reads `tcp://HOST[:9100]` or `file:DIR`; null for anything else. */
export function parsePrinterAddress(address: string): PrinterAddress | null {
  const folder = /^file:(?:\/\/(?=\/))?(.+)$/.exec(address)?.[1];
  if (folder) return { transport: 'file', folder };
  const tcp = /^tcp:\/\/(?:\[([\da-f:.]+)\]|([\w.-]+))(?::(\d{1,5}))?\/?$/i.exec(address);
  const host = tcp?.[1] ?? tcp?.[2];
  const port = Number(tcp?.[3] ?? DEFAULT_RAW_PORT);
  return host && port >= 1 && port <= 65_535 ? { transport: 'tcp', host, port } : null;
}

export const AUTO_PRINT_MODES = ['never', 'first', 'always'] as const;
export type AutoPrint = (typeof AUTO_PRINT_MODES)[number];

export const printerSettingsSchema = z.object({
  address: requiredText(LIMITS.printerAddress).refine(
    (address) => parsePrinterAddress(address) !== null,
    'error.invalid_printer_address',
  ),
  language: z.enum(PRINTER_LANGUAGES),
  dpi: z.literal(RESOLUTIONS),
});
export type PrinterSettings = z.infer<typeof printerSettingsSchema>;

export const isVirtual = ({ address }: Pick<PrinterSettings, 'address'>): boolean =>
  address.startsWith('file:');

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

import { z } from 'zod';
import { DEFAULT_WEDGE_TIMING } from './keystrokes.ts';

/** In milliseconds. At a slower machine pace, a quick typist would be taken for a scanner. */
export const WEDGE_RANGES = {
  maxGapMs: { min: 50, max: 500 },
  machinePaceMs: { min: 5, max: 60 },
} as const;
export const BAUD_RATES = [1200, 2400, 4800, 9600, 19_200, 38_400, 57_600, 115_200] as const;
export const VOLUMES = ['off', 'quiet', 'normal', 'loud'] as const;
export type Volume = (typeof VOLUMES)[number];
const LONGEST_DEVICE_NAME = 260;

function timing(field: keyof typeof WEDGE_RANGES): z.ZodDefault<z.ZodInt> {
  const { min, max } = WEDGE_RANGES[field];
  const error = 'error.invalid_scanner_timing';
  return z.int(error).min(min, error).max(max, error).default(DEFAULT_WEDGE_TIMING[field]);
}

const serialPath = z
  .string()
  .trim()
  .max(LONGEST_DEVICE_NAME, 'error.invalid_serial_path')
  .regex(/^\P{Cc}*$/u, 'error.invalid_serial_path');
const deviceName = z.string().max(LONGEST_DEVICE_NAME).default('');

const sections = z.object({
  wedge: z.object({ maxGapMs: timing('maxGapMs'), machinePaceMs: timing('machinePaceMs') }),
  /** An empty path means no serial scanner. */
  serial: z.object({
    path: serialPath.default(''),
    baudRate: z.literal(BAUD_RATES, 'error.invalid_baud_rate').default(9600),
  }),
  /** An id holds on one computer only, so the label is kept too. With neither, any camera does. */
  camera: z.object({
    enabled: z.boolean().default(false),
    deviceId: deviceName,
    label: deviceName,
  }),
  sounds: z.object({ volume: z.enum(VOLUMES).default('normal') }),
});

/** The `scanning` section of settings.json. Every field has a default, so older settings open. */
export const scannerSettingsSchema = z.object({
  wedge: sections.shape.wedge.prefault({}),
  serial: sections.shape.serial.prefault({}),
  camera: sections.shape.camera.prefault({}),
  sounds: sections.shape.sounds.prefault({}),
});
export type ScannerSettings = z.infer<typeof scannerSettingsSchema>;

/** The sections to replace. The others stay as they are. */
export const scannerChangeSchema = sections.partial();
export type ScannerChange = z.infer<typeof scannerChangeSchema>;

export const changedSettings = (
  saved: ScannerSettings,
  change: ScannerChange,
): ScannerSettings => ({
  wedge: change.wedge ?? saved.wedge,
  serial: change.serial ?? saved.serial,
  camera: change.camera ?? saved.camera,
  sounds: change.sounds ?? saved.sounds,
});

/** Takes `serial:PATH`, and gives the path. */
export const scannerAddressSchema = z
  .string()
  .regex(/^serial:\s*\S/, 'error.invalid_scanner_address')
  .transform((address) => address.slice('serial:'.length))
  .pipe(serialPath);

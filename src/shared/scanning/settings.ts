import { z } from 'zod';

/** The `scanning` section of settings.json. Every field has a default, so older settings open. */
export const scannerSettingsSchema = z.object({});
export type ScannerSettings = z.infer<typeof scannerSettingsSchema>;

import { dpiOf } from '#shared/printer-settings.ts';
import type { PrinterLanguage } from './language.ts';
import { toDots } from './print-area.ts';

/** One page, for the system's driver. */
export const pdf: PrinterLanguage = {
  area(settings, badge) {
    const { width, height } = settings.media ?? badge;
    return { width: toDots(width, dpiOf(settings)), height: toDots(height, dpiOf(settings)) };
  },
  async encode(bitmap) {
    const { toPdf } = await import('#badge/pdf.ts');
    return toPdf(bitmap);
  },
};

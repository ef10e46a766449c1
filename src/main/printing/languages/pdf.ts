import { toDots } from '#badge/units.ts';
import { dpiOf } from '#shared/printer-settings.ts';
import type { PrinterLanguage } from './language.ts';

/** One page, for the system's driver. */
export const pdf: PrinterLanguage = {
  area(settings, badge) {
    const { width, height } = settings.media ?? badge;
    return { width: toDots(width, dpiOf(settings)), height: toDots(height, dpiOf(settings)) };
  },
  async encode(_bitmap, _settings, { badge, placement }) {
    const { badgeToPdf } = await import('#badge/pdf.ts');
    return badgeToPdf(badge, placement);
  },
};

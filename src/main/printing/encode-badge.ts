import type { Bitmap } from '#badge/bitmap.ts';
import type { BadgeContent } from '#shared/badge/content.ts';
import type { PrinterSettings } from '#shared/printer-settings.ts';
import { LANGUAGES } from './languages/index.ts';
import { placeBadge, turned } from './place-badge.ts';

/** The dots that a printer with these settings is to put on its stock. */
export function pictureFor(badge: BadgeContent, settings: PrinterSettings): Bitmap {
  const size = turned(badge.template, settings.rotation);
  return placeBadge(badge, settings, LANGUAGES[settings.language].area(settings, size));
}

/** One whole job in the settings' language. It rejects if the badge cannot be drawn or encoded. */
export async function encodeBadge(badge: BadgeContent, settings: PrinterSettings): Promise<Buffer> {
  return LANGUAGES[settings.language].encode(pictureFor(badge, settings), settings);
}

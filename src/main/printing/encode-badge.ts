import type { Bitmap } from '#badge/bitmap.ts';
import type { BadgeContent } from '#shared/badge/content.ts';
import type { PrinterSettings } from '#shared/printer-settings.ts';
import { LANGUAGES } from './languages/index.ts';
import { placeBadge, turned, type PlacedBadge } from './place-badge.ts';

function place(badge: BadgeContent, settings: PrinterSettings): PlacedBadge {
  const size = turned(badge.template, settings.rotation);
  return placeBadge(badge, settings, LANGUAGES[settings.language].area(settings, size));
}

/** The dots that a printer with these settings is to put on its stock. */
export const pictureFor = (badge: BadgeContent, settings: PrinterSettings): Bitmap =>
  place(badge, settings).bitmap;

/** One whole job in the settings' language. It rejects if the badge cannot be drawn or encoded. */
export async function encodeBadge(badge: BadgeContent, settings: PrinterSettings): Promise<Buffer> {
  const { bitmap, placement } = place(badge, settings);
  return LANGUAGES[settings.language].encode(bitmap, settings, { badge, placement });
}

import { toDots } from '#badge/units.ts';
import type { Size } from '#shared/badge/template.ts';
import { dpiOf, type PrinterSettings } from '#shared/printer-settings.ts';

/** A four-inch label printer, in millimetres: what its head covers, and the widest stock it takes. */
const LABEL_HEAD = 104;
const WIDEST_LABEL = 118;

/** What the head can reach of one label, in dots. On a roll, a null height follows the badge. */
export interface PrintArea {
  width: number;
  height: number | null;
}

/** Taken to be a four-inch printer's, unless the media is set wider than one can hold. */
export function labelArea(settings: PrinterSettings, badge: Size): PrintArea {
  const dpi = dpiOf(settings);
  const feedsLengthwise = badge.width > WIDEST_LABEL && badge.height < badge.width;
  const stock =
    settings.media ?? (feedsLengthwise ? { width: badge.height, height: badge.width } : badge);
  const head = settings.media && stock.width > WIDEST_LABEL ? stock.width : LABEL_HEAD;
  return { width: toDots(Math.min(stock.width, head), dpi), height: toDots(stock.height, dpi) };
}

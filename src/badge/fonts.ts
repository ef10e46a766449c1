import { join } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';
import { FONT_FILES, FONT_FOLDER } from './font-files.ts';

let families: string | undefined;

function registerFonts(): string {
  // Under names of our own, so that a font installed on the computer never stands in for one.
  const aliases = FONT_FILES.map(({ family, file }) => {
    const alias = `Foyer${family}`;
    if (!GlobalFonts.registerFromPath(join(FONT_FOLDER, file), alias)) {
      throw new Error(`The badge font ${file} is missing from ${FONT_FOLDER}`);
    }
    return alias;
  });
  return [...new Set(aliases)].join(', ');
}

/** A value for a canvas's `font`. */
export function badgeFont(pixels: number, bold: boolean): string {
  families ??= registerFonts();
  return `${bold ? 700 : 400} ${pixels.toFixed(2)}px ${families}`;
}

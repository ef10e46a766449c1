import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { FONT_FILES, FONT_FOLDER } from './font-files.ts';

/** Joiners, direction marks and the like, which shape text and are not drawn. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

const opened = new Map<string, Font>();
const covered = new Map<string, boolean>();

function fontIn(file: string): Font {
  const font = opened.get(file) ?? create(readFileSync(join(FONT_FOLDER, file)));
  if (!('hasGlyphForCodePoint' in font)) throw new Error(`${file} holds more than one font`);
  opened.set(file, font);
  return font;
}

function isCovered(character: string): boolean {
  const answer =
    covered.get(character) ??
    (INVISIBLE.test(character) ||
      FONT_FILES.some(({ file }) =>
        fontIn(file).hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
      ));
  covered.set(character, answer);
  return answer;
}

/**
 * The characters that no bundled font has. Each prints as an empty box, or in whatever font the
 * printing computer happens to have.
 */
export const missingGlyphs = (text: string): string[] =>
  [...new Set(text)].filter((character) => !isCovered(character));

export const LINE_HEIGHT = 1.2;
const SHRINK_STEP = 0.94;

export interface TextFit {
  lines: string[];
  size: number;
}

interface Room {
  width: number;
  height: number;
  size: number;
  minSize: number;
}

type Measure = (text: string, size: number) => number;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });
const graphemes = new Intl.Segmenter(undefined, { granularity: 'grapheme' });
const split = (segmenter: Intl.Segmenter, text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

/**
 * Fits text in a box: on one line down to `minSize`, then wrapped, and smaller still if it must
 * be. Nothing is ever cut off.
 */
export function fitText(text: string, room: Room, measure: Measure): TextFit {
  const largest = Math.min(room.size, room.height / LINE_HEIGHT);
  const oneLine = Math.min(largest, (largest * room.width) / measure(text, largest));
  if (oneLine >= Math.min(room.minSize, largest)) return { lines: [text], size: oneLine };

  for (let size = Math.min(room.minSize, largest); size > oneLine; size *= SHRINK_STEP) {
    const lines = wrap(text, (line) => measure(line, size) <= room.width);
    if (lines.length * size * LINE_HEIGHT <= room.height) return { lines, size };
  }
  return { lines: [text], size: oneLine };
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const pieces = unbreakablePieces(text).flatMap((piece) =>
    fits(piece.trimEnd()) ? [piece] : split(graphemes, piece),
  );
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (line !== '' && !fits((line + piece).trimEnd())) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += piece;
  }
  return [...lines, line];
}

/** Breaks after spaces and hyphens, and between the words of scripts that use no spaces. */
function unbreakablePieces(text: string): string[] {
  const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
  return text
    .split(/(?<=[ -])(?! )/)
    .flatMap((piece) => (unspaced.test(piece) ? split(words, piece) : [piece]));
}

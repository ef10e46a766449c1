import { ironed } from './creases.ts';
import { blurred, inverted, scaled, sharpened, type Picture } from './picture.ts';
import { itfReader, outlineOfQr, scriptReader, wasmReader, type Reader } from './readers.ts';
import { levelled } from './tilt.ts';

/** Enlarging helps a code that is a few pixels a module; in a large picture it only costs time. */
const ENLARGED_SIDE = 1600;

const plain = wasmReader('LocalAverage');

function enlarged(picture: Picture): Picture {
  const factor = Math.min(2, ENLARGED_SIDE / Math.max(picture.width, picture.height));
  return factor > 1 ? scaled(picture, factor) : picture;
}

/** What is tried when a plain reading finds nothing. */
const FURTHER_PASSES: Reader[] = [
  async (picture) => {
    const outline = await outlineOfQr(picture);
    return outline && plain(ironed(picture, outline));
  },
  async (picture) => {
    const level = levelled(picture);
    return (await plain(level)) ?? itfReader(level);
  },
  wasmReader('GlobalHistogram'),
  scriptReader('qr'),
  // Out of focus, or far away.
  (picture) => plain(enlarged(sharpened(picture, 2))),
  // White on black. The plain reading tries that for square codes only.
  (picture) => plain(inverted(picture)),
  // Grain in poor light, or the pattern of a phone's screen.
  (picture) => plain(blurred(picture, 1)),
];

/** In this many frames, a camera has tried everything. */
export const FRAMES_A_ROUND = FURTHER_PASSES.length;

/**
 * Most frames hold no code, and trying everything on each would make the camera slow to notice one.
 * So each frame gets the plain reading, and one further pass in turn.
 */
export async function decodeFrame(picture: Picture, frame: number): Promise<string | null> {
  return (
    (await plain(picture)) ?? (await FURTHER_PASSES[frame % FRAMES_A_ROUND]?.(picture)) ?? null
  );
}

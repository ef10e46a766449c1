// Code 128 and PDF417 are read along rows or columns, so one held at a slant must be turned first.
import { greyAt, type Picture } from './picture.ts';

const BLOCK = 16;
const QUARTER_TURN = 90;
const DEGREE = Math.PI / 180;

/** Which way a block's edges face, and how strongly they agree. Bars agree; noise does not. */
function grainOf(
  { grey, width }: Picture,
  left: number,
  top: number,
): { degrees: number; strength: number } {
  let [cosine, sine] = [0, 0];
  for (let y = top; y < top + BLOCK; y += 1) {
    for (let at = y * width + left; at < y * width + left + BLOCK; at += 1) {
      const falling = (grey[at + width + 1] ?? 0) - (grey[at] ?? 0);
      const rising = (grey[at + 1] ?? 0) - (grey[at + width] ?? 0);
      // Twice the gradient's angle, so that a bar's two edges add up.
      cosine += 2 * falling * rising;
      sine += falling * falling - rising * rising;
    }
  }
  return { degrees: Math.atan2(sine, cosine) / 2 / DEGREE, strength: Math.hypot(cosine, sine) };
}

/** The commonest slant of the picture's stripes, in whole degrees from 0 to 89. */
function tiltOf(picture: Picture): number {
  const votes = new Float64Array(QUARTER_TURN);
  for (let top = 0; top + BLOCK < picture.height; top += BLOCK) {
    for (let left = 0; left + BLOCK < picture.width; left += BLOCK) {
      const { degrees, strength } = grainOf(picture, left, top);
      for (let off = -2; off <= 2; off += 1) {
        const tilt = (Math.round(degrees) + off + 2 * QUARTER_TURN) % QUARTER_TURN;
        votes[tilt] = (votes[tilt] ?? 0) + strength * (3 - Math.abs(off));
      }
    }
  }
  return votes.indexOf(Math.max(...votes));
}

/** The picture turned about its centre until its stripes are upright or level. */
export function levelled(picture: Picture): Picture {
  const { width, height } = picture;
  const tilt = tiltOf(picture);
  // The shorter way round, which loses less of the corners.
  const angle = (tilt > QUARTER_TURN / 2 ? tilt - QUARTER_TURN : tilt) * DEGREE;
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  const grey = new Uint8ClampedArray(width * height);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const across = x - width / 2;
      const down = y - height / 2;
      grey[y * width + x] = greyAt(
        picture,
        width / 2 + across * cosine - down * sine,
        height / 2 + across * sine + down * cosine,
      );
    }
  }
  return { width, height, grey };
}

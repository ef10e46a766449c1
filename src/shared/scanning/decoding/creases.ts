// Both libraries take a QR code to be flat. On a folded or crumpled ticket they find it, then
// sample between its modules. The edges between modules show where the grid really runs.
import { PerspectiveTransform } from '@zxing/library';
import { blurred, greyAt, type Picture } from './picture.ts';

interface Point {
  x: number;
  y: number;
}

/** A QR code that was found but could not be read. */
export interface Outline {
  /** Clockwise from its top left. */
  corners: [Point, Point, Point, Point];
  /** Modules a side. */
  size: number;
}

/** Pixels a module, in the picture seen square on. */
const PITCH = 6;
/** Modules kept around the code, since a bulge may leave the outline. */
const MARGIN = 2;
/** How many modules each way have a say in where one lies. */
const REACH = 2;
const FINDER_CENTRE = 3;

function squareOn(picture: Picture, { corners, size }: Outline): Picture {
  const side = (size + 2 * MARGIN) * PITCH;
  const share = (pixel: number): number => ((pixel + 0.5) / PITCH - MARGIN) / size;
  const [a, b, c, d] = corners;
  const points = new Float32Array(side * side * 2);
  for (let pixel = 0; pixel < side * side; pixel += 1) {
    points[2 * pixel] = share(pixel % side);
    points[2 * pixel + 1] = share(Math.floor(pixel / side));
  }
  PerspectiveTransform.squareToQuadrilateral(
    a.x,
    a.y,
    b.x,
    b.y,
    c.x,
    c.y,
    d.x,
    d.y,
  ).transformPoints(points);
  const grey = new Uint8ClampedArray(side * side).map((_grey, pixel) =>
    greyAt(picture, (points[2 * pixel] ?? 0) - 0.5, (points[2 * pixel + 1] ?? 0) - 0.5),
  );
  return { width: side, height: side, grey };
}

/**
 * How far the grid has slipped along one axis at each module, as a fraction of a module. Edges
 * recur once a module, so this is the phase of the gradient at that frequency.
 */
function slips({ grey, width }: Picture, size: number, axis: 'x' | 'y'): number[] {
  const cells = size + 2 * MARGIN;
  const [cosines, sines] = [new Float32Array(cells * cells), new Float32Array(cells * cells)];
  const step = axis === 'x' ? 1 : width;
  for (let y = 1; y < width; y += 1) {
    for (let x = 1; x < width; x += 1) {
      const edge = ((grey[y * width + x] ?? 0) - (grey[y * width + x - step] ?? 0)) ** 2;
      const angle = (2 * Math.PI * (axis === 'x' ? x : y)) / PITCH;
      const cell = Math.floor(y / PITCH) * cells + Math.floor(x / PITCH);
      cosines[cell] = (cosines[cell] ?? 0) + edge * Math.cos(angle);
      sines[cell] = (sines[cell] ?? 0) + edge * Math.sin(angle);
    }
  }
  return Array.from({ length: size * size }, (_slip, module) => {
    const centre = (Math.floor(module / size) + MARGIN) * cells + (module % size) + MARGIN;
    let [cosine, sine] = [0, 0];
    for (let down = -REACH; down <= REACH; down += 1) {
      for (let across = -REACH; across <= REACH; across += 1) {
        const weight = (REACH + 1 - Math.abs(down)) * (REACH + 1 - Math.abs(across));
        cosine += weight * (cosines[centre + down * cells + across] ?? 0);
        sine += weight * (sines[centre + down * cells + across] ?? 0);
      }
    }
    return Math.atan2(sine, cosine) / (2 * Math.PI);
  });
}

/** A phase cannot count whole modules. They are counted outwards from the three finder patterns. */
function unwrapped(fractions: number[], size: number): Map<number, number> {
  const [near, far] = [FINDER_CENTRE, size - 1 - FINDER_CENTRE];
  const queue = new Set([near * size + near, near * size + far, far * size + near]);
  const settled = new Map<number, number>();
  for (const module of queue) {
    const [column, row] = [module % size, Math.floor(module / size)];
    const around = [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((across) => [column + across, row + down] as const))
      .filter((place) => place.every((index) => index >= 0 && index < size))
      .map(([x, y]) => y * size + x);
    const known = around.flatMap((neighbour) => settled.get(neighbour) ?? []);
    const expected = known.reduce((sum, slip) => sum + slip, 0) / (known.length || 1);
    const fraction = fractions[module] ?? 0;
    settled.set(module, fraction + Math.round(expected - fraction));
    for (const neighbour of around) queue.add(neighbour);
  }
  return settled;
}

/** The code drawn afresh on a straight grid. Its own error correction still has the last word. */
export function ironed(picture: Picture, outline: Outline): Picture {
  const { size } = outline;
  const square = squareOn(picture, outline);
  const surroundings = blurred(square, 3 * PITCH);
  const across = unwrapped(slips(square, size, 'x'), size);
  const down = unwrapped(slips(square, size, 'y'), size);
  const grey = new Uint8ClampedArray(square.grey.length).fill(255);
  for (let module = 0; module < size * size; module += 1) {
    const left = ((module % size) + MARGIN) * PITCH;
    const top = (Math.floor(module / size) + MARGIN) * PITCH;
    const x = left + (0.5 + (across.get(module) ?? 0)) * PITCH - 0.5;
    const y = top + (0.5 + (down.get(module) ?? 0)) * PITCH - 0.5;
    if (greyAt(square, x, y) >= greyAt(surroundings, x, y)) continue;
    for (let row = top; row < top + PITCH; row += 1)
      grey.fill(0, row * square.width + left, row * square.width + left + PITCH);
  }
  return { ...square, grey };
}

// Moving and resizing elements. Whatever is asked for, the result lies on the face of the badge.
import { faceOf, TYPE_POINTS, type BadgeTemplate, type Box, type Size } from './template.ts';

export const LEAST_MM = 0.2;
const GRID_MM = 0.5;

/** The edges that a handle drags: -1 the left or top one, 1 the right or bottom one, 0 neither. */
export type Grip = { x: -1 | 0 | 1; y: -1 | 0 | 1 } | 'move';

/** Lines to snap to, and how near an edge must come, in millimetres. */
export interface Magnets {
  x: number[];
  y: number[];
  reach: number;
}

export interface Dragged {
  box: Box;
  /** The lines that it has snapped to. */
  guides: { x?: number; y?: number };
}

const tidy = (mm: number): number => Math.round(mm * 100) / 100;
const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export function keepInside(box: Box, face: Size): Box {
  const width = tidy(clamp(box.width, LEAST_MM, face.width));
  const height = tidy(clamp(box.height, LEAST_MM, face.height));
  return {
    x: Math.max(0, tidy(Math.min(box.x, face.width - width))),
    y: Math.max(0, tidy(Math.min(box.y, face.height - height))),
    width,
    height,
  };
}

/** The edges and the middles of the face and of the other elements. */
export function magnetsOf(face: Size, others: Box[], reach: number): Magnets {
  const boxes = [{ x: 0, y: 0, ...face }, ...others];
  return {
    x: boxes.flatMap(({ x, width }) => [x, x + width / 2, x + width]),
    y: boxes.flatMap(({ y, height }) => [y, y + height / 2, y + height]),
    reach,
  };
}

/** How far to shift `edges` onto the nearest line, or else the first of them onto the grid. */
function pull(edges: number[], lines: number[], reach: number): { by: number; line?: number } {
  const [nearest] = edges
    .flatMap((edge) => lines.map((line) => ({ by: line - edge, line })))
    .filter(({ by }) => Math.abs(by) <= reach)
    .toSorted((a, b) => Math.abs(a.by) - Math.abs(b.by));
  const [first = 0] = edges;
  return nearest ?? { by: Math.round(first / GRID_MM) * GRID_MM - first };
}

export function drag(
  box: Box,
  grip: Grip,
  by: { x: number; y: number },
  face: Size,
  magnets?: Magnets,
): Dragged {
  function along(axis: 'x' | 'y', extent: keyof Size): [number, number, number?] {
    const [start, length] = [box[axis], box[extent]];
    const snap = (...edges: number[]): ReturnType<typeof pull> =>
      magnets ? pull(edges, magnets[axis], magnets.reach) : { by: 0 };
    if (grip === 'move') {
      const moved = start + by[axis];
      const snapped = snap(moved, moved + length / 2, moved + length);
      return [moved + snapped.by, length, snapped.line];
    }
    if (grip[axis] === 0) return [start, length];
    const end = start + length;
    const loose = (grip[axis] === 1 ? end : start) + by[axis];
    const snapped = snap(loose);
    const edge = loose + snapped.by;
    if (grip[axis] === 1)
      return [start, clamp(edge, start + LEAST_MM, face[extent]) - start, snapped.line];
    const moved = clamp(edge, 0, end - LEAST_MM);
    return [moved, end - moved, snapped.line];
  }
  const [x, width, guideX] = along('x', 'width');
  const [y, height, guideY] = along('y', 'height');
  return { box: keepInside({ x, y, width, height }, face), guides: { x: guideX, y: guideY } };
}

/** The same design on other stock: elements and their type are scaled with the face. */
export function onStock(
  template: BadgeTemplate,
  stock: Partial<Pick<BadgeTemplate, 'width' | 'height' | 'foldOver'>>,
): BadgeTemplate {
  const next = { ...template, ...stock };
  const [from, to] = [faceOf(template), faceOf(next)];
  const [across, down] = [to.width / from.width, to.height / from.height];
  const points = (size: number): number =>
    clamp(Math.round(size * down * 2) / 2, TYPE_POINTS.min, TYPE_POINTS.max);
  const elements = template.elements
    .filter(({ side }) => next.foldOver || side !== 'back')
    .map((element) => {
      const { x, y, width, height } = element;
      const scaled = { x: x * across, y: y * down, width: width * across, height: height * down };
      const placed = { ...element, ...keepInside(scaled, to) };
      if (!next.foldOver) delete placed.side;
      return placed.type === 'text'
        ? { ...placed, size: points(placed.size), minSize: points(placed.minSize) }
        : placed;
    });
  return { ...next, elements };
}

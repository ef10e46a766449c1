// Badges on office paper. They touch each other, so that one cut serves two.
import { Refusal } from '#shared/refusal.ts';
import type { Size } from './template.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** `counted` is a finished PDF whose badges have been marked as printed. */
export const SHEETS_STATES = ['drawing', 'ready', 'counted', 'cancelled', 'failed'] as const;
export type SheetsState = (typeof SHEETS_STATES)[number];

const PAPER_MM: Record<Paper, Size> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

/** Room for the crop marks, and for the edge that an office printer cannot reach. */
const MARGIN_MM = 6;

export interface SheetLayout {
  page: Size;
  columns: number;
  rows: number;
  left: number;
  top: number;
}

/** A centred grid, on the paper turned whichever way holds more. */
export function layOutSheet(paper: Paper, badge: Size): SheetLayout {
  function grid(page: Size): SheetLayout {
    const columns = Math.floor((page.width - 2 * MARGIN_MM) / badge.width);
    const rows = Math.floor((page.height - 2 * MARGIN_MM) / badge.height);
    const left = (page.width - columns * badge.width) / 2;
    return { page, columns, rows, left, top: (page.height - rows * badge.height) / 2 };
  }
  const { width, height } = PAPER_MM[paper];
  const [upright, turned] = [grid({ width, height }), grid({ width: height, height: width })];
  const best = turned.columns * turned.rows > upright.columns * upright.rows ? turned : upright;
  if (best.columns * best.rows === 0) {
    throw new Refusal('error.badge_larger_than_paper', {
      width: badge.width,
      height: badge.height,
    });
  }
  return best;
}

/** The badges of each sheet, so that the stack, cut and its piles put one under another, is in order. */
export function inCuttingOrder<Badge>(badges: Badge[], places: number): Badge[][] {
  const length = Math.ceil(badges.length / places);
  return Array.from({ length }, (_, sheet) =>
    Array.from({ length: places }, (_none, place) => badges[place * length + sheet]).filter(
      (badge) => badge !== undefined,
    ),
  );
}

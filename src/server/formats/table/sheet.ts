/** A grid of text, as read from a file. `rows[0]` is the file's row 1. */
export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  rows: string[][];
}

export interface TableLimits {
  rows: number;
  columns: number;
  unpackedBytes: number;
}

/** How much a row looks like the header that the caller is after; 0 for not at all. */
export type HeaderScore = (row: string[]) => number;

/** How far down a header may be, below titles and export details. */
export const HEADER_SEARCH_ROWS = 50;

/** The likeliest header among the first rows. Of equals the first wins, as headers get repeated. */
export function findHeader(
  rows: string[][],
  scoreOf: HeaderScore,
): { index: number; score: number } {
  const scores = rows.slice(0, HEADER_SEARCH_ROWS).map(scoreOf);
  const score = Math.max(0, ...scores);
  return { index: scores.indexOf(score), score };
}

export const filledCells = (row: string[]): number =>
  row.filter((cell) => cell.trim() !== '').length;

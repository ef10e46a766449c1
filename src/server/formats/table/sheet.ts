export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
  hidden?: boolean;
  /** How many columns each cell that is merged across takes, by its first column. */
  spans?: Map<number, number>;
}

/** A grid of text, as read from a file, without its empty rows. */
export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  rows: Row[];
  /** A text file whose last row has no line end, as when a download stops early. */
  endsAbruptly?: boolean;
}

export interface TableLimits {
  rows: number;
  columns: number;
  unpackedBytes: number;
}

/** How much a row looks like the header that the caller is after; 0 for not at all. */
export type HeaderScore = (cells: string[]) => number;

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

export const isFilled = (cell: string): boolean => cell.trim() !== '';
export const filledCells = (cells: string[]): number => cells.filter(isFilled).length;

/** A table to write, as pages of cells. The first page holds the header alone. */
export type Grid = AsyncIterable<string[][]>;

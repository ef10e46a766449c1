// Finds the header of a sheet, which may lie under a title, take two rows, or not be there at all.
import { looksLikeEmail } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { cleanText } from './clean-text.ts';
import { filledCells, findHeader, HEADER_SEARCH_ROWS, isFilled } from './sheet.ts';
import type { HeaderScore, Row } from './sheet.ts';

export interface Header {
  /** Where it ends among the sheet's rows. */
  index: number;
  headings: string[];
  /** 0 if no heading is known, when the row may as well be the first of the data. */
  score: number;
}

export function headerOf(rows: Row[], scoreOf: HeaderScore): Header {
  const top = rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => cells.map(cleanText));
  const found = findHeader(top, (cells) => (cells.some(looksLikeEmail) ? 0 : scoreOf(cells)));
  if (found.score === 0 || (found.score === 1 && isAmongData(top, found.index))) {
    const widths = top.map(filledCells);
    const widest = Math.max(...widths);
    // A title is narrower than the table. So is a guest with a blank cell, but not by half.
    const index = widths.findIndex(
      (width, row) => width > widest / 2 || top[row]?.some(looksLikeEmail),
    );
    return { index, headings: uniqueHeadings(top[index] ?? []), score: 0 };
  }
  for (const index of [found.index + 1, found.index]) {
    const [upper, lower] = [rows[index - 1], rows[index]];
    if (!upper || !lower || scoreOf(lower.cells) === 0 || !isStacked(upper, lower)) continue;
    const headings = stacked(upper, lower);
    const score = scoreOf(headings);
    if (score >= found.score) return { index, headings: uniqueHeadings(headings), score };
  }
  return { ...found, headings: uniqueHeadings(top[found.index] ?? []) };
}

/** A ticket type called "Guest", or a Mr Gast, does not make a header of the row that holds it. */
function isAmongData(top: string[][], index: number): boolean {
  const header = top[index] ?? [];
  const width = filledCells(header);
  const asWide = top.slice(0, index).filter((cells) => filledCells(cells) >= width);
  const recurs = top.some(
    (cells) =>
      cells.some((cell, column) => cell !== '' && cell === header[column]) &&
      cells.join() !== header.join(),
  );
  return recurs || asWide.length > (width > 1 ? 0 : 3);
}

/** Whether `upper` groups the headings of `lower`, rather than being a title or a guest. */
function isStacked(upper: Row, lower: Row): boolean {
  if (upper.number + 1 !== lower.number || lower.cells.some(looksLikeEmail)) return false;
  const below = lower.cells.filter(isFilled);
  const repeats = new Set(below).size < below.length;
  if (upper.spans) return repeats || filledCells(upper.cells) > 1;
  // Saved as text, a merged cell leaves blanks beside it, or under it.
  const hasGap = (over: Row, under: Row): boolean =>
    over.cells.some((cell, column) => isFilled(cell) && !isFilled(under.cells[column] ?? ''));
  return filledCells(upper.cells) > 1 && hasGap(lower, upper) && (repeats || hasGap(upper, lower));
}

function stacked(upper: Row, lower: Row): string[] {
  let [group, groupEnd] = ['', 0];
  return Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, column) => {
    const [over, under] = [upper, lower].map(({ cells }) => cleanText(cells[column] ?? ''));
    if (over) {
      group = under ? over : '';
      groupEnd = upper.spans ? column + (upper.spans.get(column) ?? 1) : Infinity;
    }
    const parts = [over || (under && column < groupEnd ? group : ''), under];
    return [...new Set(parts)].filter(Boolean).join(': ');
  });
}

/** Headings name custom fields and the user's choices, so each must be there and be different. */
export function uniqueHeadings(header: string[]): string[] {
  const taken = new Set<string>();
  return header.slice(0, LIMITS.guestListColumns).map((cell, index) => {
    const base = cell.slice(0, LIMITS.name).toWellFormed() || `(${index + 1})`;
    let heading = base;
    for (let copy = 2; taken.has(heading); copy += 1) heading = `${base} (${copy})`;
    taken.add(heading);
    return heading;
  });
}

/** A header is repeated on each printed page, and where two exports were glued together. */
export function repeatsHeader(header: string[]): (row: Row) => boolean {
  const key = (cells: string[]): string =>
    cells.map(cleanText).filter(Boolean).join('\n').toLowerCase();
  const first = header.findIndex(isFilled);
  const [start, whole] = [key([header[first] ?? '']), key(header)];
  return ({ cells }) => key([cells[first] ?? '']) === start && key(cells) === whole;
}

/** Whether a row that names nothing we know is shaped like the rows under it. */
export function looksLikeData([first, ...rest]: Row[]): boolean {
  const shapeOf = (cell = ''): string =>
    /@/.test(cell) ? 'email' : /\d/.test(cell) ? 'number' : /\S\s+\S/.test(cell) ? 'words' : 'word';
  if (!first || first.cells.some((cell) => /\S@\S/.test(cell))) return true;
  const sample = rest.slice(0, HEADER_SEARCH_ROWS);
  // Any two rows of single words are alike, so that shows nothing.
  if (sample.length < 2 && first.cells.every((cell) => shapeOf(cell) === 'word')) return false;
  return first.cells.every(
    (cell, column) =>
      !isFilled(cell) ||
      sample.length === 0 ||
      sample.some(({ cells }) => shapeOf(cells[column]) === shapeOf(cell)),
  );
}

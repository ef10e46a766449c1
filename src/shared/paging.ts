import { z } from 'zod';
import { parseOrRefuse } from './refusal.ts';

export interface Page<Item> {
  items: Item[];
  /** The `after` of the next page. Null on the last. */
  next: string | null;
}

export interface CountedPage<Item> extends Page<Item> {
  /** On all pages together. */
  total: number;
}

/** Takes the rows of a query that asked for one more than `size`. */
export function pageOf<Row>(rows: Row[], size: number, cursorOf: (row: Row) => string): Page<Row> {
  const items = rows.slice(0, size);
  const last = items.at(-1);
  return { items, next: last && rows.length > size ? cursorOf(last) : null };
}

const LARGEST_ID = 2 ** 31 - 1;

/** The cursor of a list that is in the order of a number. Undefined on the first page. */
export const numberIn = (after: string | null | undefined): number | undefined =>
  after ? parseOrRefuse(z.coerce.number().pipe(z.int32()), after) : undefined;

/** For a list that runs from the newest row down: ids on the page are below this. */
export const idBefore = (after: string | null | undefined): number => numberIn(after) ?? LARGEST_ID;

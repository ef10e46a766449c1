import type { ColumnUse } from '#shared/guest-list.ts';
import type { TicketStatus } from '#shared/roster.ts';
import { answerIn, cleanText } from './cells.ts';
import { readBlocked, readPaid, readStatus } from './status-words.ts';

export type RowStatus =
  { status: TicketStatus } | { problem: 'unknown-status' | 'empty-status'; value: string };

const READERS = [
  ['status', readStatus],
  ['paid', readPaid],
  ['blocked', readBlocked],
] as const;

/** Reads a row's status from up to three columns; the worst word wins. Null if there are none. */
export function createStatusReader(
  uses: ColumnUse[],
  rows: string[][],
): ((row: string[]) => RowStatus) | null {
  const columns = READERS.filter(([use]) => uses.includes(use)).map(([use, read]) => {
    const index = uses.indexOf(use);
    const meanings = new Map<string, RowStatus>();
    const blanks: string[] = [];
    for (const cell of new Set(rows.map((row) => row[index] ?? ''))) {
      const value = answerIn(cleanText(cell));
      const status = value === null ? null : read(value);
      if (value === null) blanks.push(cell);
      else meanings.set(cell, status ? { status } : { problem: 'unknown-status', value });
    }
    const othersSayValid = meanings
      .values()
      .some((meaning) => 'status' in meaning && meaning.status === 'valid');
    for (const cell of blanks) meanings.set(cell, blankMeans(use, othersSayValid));
    return { index, meanings };
  });
  if (columns.length === 0) return null;

  return (row) => {
    const said = columns.flatMap(({ index, meanings }) => meanings.get(row[index] ?? '') ?? []);
    const saying = (status: TicketStatus): RowStatus | undefined =>
      said.find((meaning) => 'status' in meaning && meaning.status === status);
    return (
      saying('cancelled') ??
      said.find((meaning) => 'problem' in meaning) ??
      saying('pending') ?? { status: 'valid' }
    );
  };
}

/** A blank is good news in a column that marks only the exceptions, and not in one that ticks people off. */
function blankMeans(use: (typeof READERS)[number][0], othersSayValid: boolean): RowStatus {
  if (use === 'blocked' || !othersSayValid) return { status: 'valid' };
  return use === 'paid' ? { status: 'pending' } : { problem: 'empty-status', value: '' };
}

import { cleanText } from '#server/formats/table/clean-text.ts';
import type { Ask } from '#server/formats/table/questions.ts';
import type { Table } from '#server/formats/table/tables.ts';
import { fold } from '#shared/fold.ts';
import type { ColumnUse } from '#shared/column-uses.ts';
import { LIMITS } from '#shared/limits.ts';
import type { TicketStatus } from '#shared/roster.ts';
import { answerIn, isAside } from './cells.ts';
import { readBlocked, readPaid, readStatus } from './status-words.ts';

/** A word that is not known, and that the organiser has not explained. */
export type RowStatus = TicketStatus | 'unclear';

const READERS = [
  ['status', readStatus],
  ['paid', readPaid],
  ['blocked', readBlocked],
] as const;
const WORST_FIRST: RowStatus[] = ['cancelled', 'unclear', 'pending', 'valid'];
const BLANK = '-';

type Cells = string[];

/**
 * Reads a row's status from up to three columns; the worst word wins. Each word that is not known
 * is asked about once, however many rows and sheets have it.
 */
export function createStatusReader(
  tables: Table<ColumnUse>[],
  ask: Ask,
): (table: Table<ColumnUse>, cells: Cells) => RowStatus | undefined {
  const doubts = new Map<string, { value: string; count: number; meaning: RowStatus }>();

  function meaningsIn({ uses, rows }: Table<ColumnUse>): ((cells: Cells) => RowStatus)[] {
    const guests = rows.filter((row) => !isAside(row));
    return READERS.filter(([use]) => uses.includes(use)).map(([use, read]) => {
      const index = uses.indexOf(use);
      const words = Array.from(
        Map.groupBy(guests, ({ cells }) => cells[index] ?? ''),
        ([cell, { length }]) => {
          const value = answerIn(cleanText(cell))?.slice(0, LIMITS.name) ?? null;
          return { cell, value, count: length, known: value === null ? null : read(value) };
        },
      );
      // A blank is good news in a column that marks only the exceptions, and not in one that
      // ticks people off.
      const ticksOff = use !== 'blocked' && words.some(({ known }) => known === 'valid');
      const blank = ticksOff ? (use === 'paid' ? 'pending' : null) : 'valid';
      const meanings = new Map(
        words.map(({ cell, value, count, known }): [string, { meaning: RowStatus }] => {
          const meaning = value === null ? blank : known;
          if (meaning) return [cell, { meaning }];
          const key = fold(value ?? BLANK);
          const doubt = doubts.get(key) ?? { value: value ?? BLANK, count: 0, meaning: 'unclear' };
          doubts.set(key, doubt);
          doubt.count += count;
          return [cell, doubt];
        }),
      );
      return (cells) => meanings.get(cells[index] ?? '')?.meaning ?? 'unclear';
    });
  }

  const readers = new Map(tables.map((table) => [table, meaningsIn(table)]));
  for (const [subject, doubt] of doubts) {
    const { value, count } = doubt;
    const options: [TicketStatus, ...TicketStatus[]] = ['pending', 'valid', 'cancelled'];
    doubt.meaning = ask({ kind: 'status', subject, value, count, options }) ?? 'unclear';
  }

  return (table, cells) => {
    const said = readers.get(table)?.map((read) => read(cells)) ?? [];
    return WORST_FIRST.find((status) => said.includes(status));
  };
}

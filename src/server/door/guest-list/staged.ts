// A plan in the two forms in which it is stored: the rows to publish, and the way back.
import type { Insertable } from 'kysely';
import type { Tables } from '#server/platform/database/tables.ts';
import { IMPORTED_FIELDS } from '#shared/guest-list.ts';
import type { KnownTicket } from './matching/known.ts';
import type { ChangedField, PlannedTicket } from './matching/plan.ts';

const BATCH_ROWS = 1000;
const BITS = [...IMPORTED_FIELDS, 'code', 'custom', 'transfer', 'revoke'] as const;
export type Bit = (typeof BITS)[number];
export const bitOf = (bit: Bit): number => 1 << BITS.indexOf(bit);

export type StagedRow = Omit<
  Insertable<Tables['stagedTickets']>,
  'attempt' | 'position' | 'uploadId'
>;

/** What an import changed in one ticket. It is stored: add fields, and never change one. */
export interface StoredChange {
  id: string;
  /** The fields that it changed, with the ticket's id in the list and its last imported values. */
  before: Partial<KnownTicket> & Pick<KnownTicket, 'sourceId' | 'imported'>;
  after: Partial<Record<ChangedField, string | null>>;
}

/** Both as JSON, since cloning a whole plan out of its thread would stall the hub. */
export interface Batch {
  rows: string;
  changes: string;
}

type Write = Pick<PlannedTicket, 'before' | 'after' | 'changed' | 'isTransfer' | 'revokesCode'>;

export function toBatches(writes: Write[]): Batch[] {
  return Array.from({ length: Math.ceil(writes.length / BATCH_ROWS) }, (_, index) => {
    const batch = writes.slice(index * BATCH_ROWS, (index + 1) * BATCH_ROWS);
    return {
      rows: JSON.stringify(batch.map(toRow)),
      changes: JSON.stringify(batch.flatMap(toChange)),
    };
  });
}

function toRow({ before, after, changed, isTransfer, revokesCode }: Write): StagedRow {
  const { id, code, firstName, lastName, email, company, role, ticketType, status, note } = after;
  const bits: Bit[] = [...changed];
  if (isTransfer) bits.push('transfer');
  if (revokesCode) bits.push('revoke');
  return {
    ticketId: id,
    changed: before && bits.reduce((all, bit) => all | bitOf(bit), 0),
    code,
    firstName,
    lastName,
    email,
    company,
    role,
    ticketType,
    status,
    note,
    sharesDetails: after.sharesDetails === null ? 0 : 1,
    custom: after.custom,
    sourceId: after.sourceId,
    imported: after.imported && JSON.stringify(after.imported),
  };
}

function toChange({ before, after, changed }: Write): StoredChange[] {
  if (!before) return [];
  const of = (ticket: KnownTicket): Partial<KnownTicket> =>
    Object.fromEntries(changed.map((field) => [field, ticket[field]]));
  const { id, sourceId, imported } = before;
  return [{ id, before: { ...of(before), sourceId, imported }, after: of(after) }];
}

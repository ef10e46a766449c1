import { z } from 'zod';
import type { Db } from '#server/platform/database/tables.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import type { ReviewDecision } from '#shared/review.ts';

export const reviewNoteSchema = z.object({ note: text(LIMITS.reason).trim().nullish() });

export interface Review {
  editionId: number;
  /** The id of a scan or of a held record, or those of two tickets. */
  subject: string;
  decision: ReviewDecision;
  note?: string | null;
  at: number;
}

export async function recordDecision(db: Db, viewer: Viewer, review: Review): Promise<void> {
  const row = {
    ...review,
    note: review.note || null,
    accountId: viewer.kind === 'account' ? viewer.accountId : null,
  };
  await db
    .insertInto('reviews')
    .values(row)
    .onConflict((conflict) => conflict.columns(['editionId', 'subject']).doUpdateSet(row))
    .execute();
}

/** The first of a list, and how long the list is. */
export interface Listing<Item> {
  items: Item[];
  total: number;
}

import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Db } from '#server/platform/database/tables.ts';

const TICKETS_A_SLICE = 2500;
const LAST_POSITION = 2 ** 31 - 1;

/** The tickets whose position is above `after`, up to and including `last`. */
export interface Slice {
  after: number;
  last: number;
}

/** SQLite answers on the hub's one thread, so a roster is read in slices, with scans let in between. */
export async function* rosterSlices(db: Db, editionId: number, from = -1): AsyncIterable<Slice> {
  for (let after = from; after < LAST_POSITION; await letOthersRun()) {
    const edge = await db
      .selectFrom('tickets')
      .select('position')
      .where('editionId', '=', editionId)
      .where('position', '>', after)
      .orderBy('position')
      .limit(1)
      .offset(TICKETS_A_SLICE - 1)
      .executeTakeFirst();
    const last = edge?.position ?? LAST_POSITION;
    yield { after, last };
    after = last;
  }
}

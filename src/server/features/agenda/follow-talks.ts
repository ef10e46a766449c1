import type { TalkNews } from '#server/features/programme/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';

/** Runs in the transaction of every change to a programme. */
export async function followTalks(
  _hub: Hub,
  _db: Db,
  _editionId: number,
  _news: TalkNews[],
): Promise<void> {}

import { requireReachable, requireUnhindered } from '#server/app/people/reach.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { Refusal } from '#shared/refusal.ts';

export interface Approach {
  editionId: number;
  from: number;
  to: number;
  /** A proposal is of another time, to someone who is already in the meeting. */
  kind: 'request' | 'invitation' | 'proposal';
}

/** Every request, invitation and proposal passes here, as does every look at someone's free slots. */
export async function authoriseApproach(
  db: Db,
  { editionId, from, to, kind }: Approach,
): Promise<void> {
  if (kind === 'proposal') return requireUnhindered(db, editionId, from, to);
  await requireReachable(db, editionId, from, to);
  const asked = await db
    .selectFrom('participations')
    .select('acceptsMeetings')
    .where('editionId', '=', editionId)
    .where('accountId', '=', to)
    .executeTakeFirst();
  if (!asked?.acceptsMeetings) throw new Refusal('error.meetings_not_accepted');
}

export async function requireVideoWanted(
  db: Db,
  editionId: number,
  accountId: number,
): Promise<void> {
  const willing = db.selectFrom('participations').select('accountId').where('videoChat', '=', 1);
  if (!(await willing.where((eb) => eb.and({ editionId, accountId })).executeTakeFirst()))
    throw new Refusal('error.video_not_wanted');
}

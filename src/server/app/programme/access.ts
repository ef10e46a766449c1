import type { Selectable } from 'kysely';
import { requireMember, requireModule, type EditionContext } from '#server/core/sites/access.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';

export type Reader = EditionContext & { accountId: number };

/** Whoever has a role in an edition whose programme is on. */
export async function requireReader(db: Db, viewer: Viewer, editionId: number): Promise<Reader> {
  const accountId = requireMember(viewer, editionId);
  return { ...(await requireModule(db, editionId, 'TIMETABLE')), accountId };
}

export async function requireTalk(
  db: Db,
  editionId: number,
  id: number,
): Promise<Selectable<Tables['talks']>> {
  const talk = await db
    .selectFrom('talks')
    .selectAll()
    .where('id', '=', id)
    .where('editionId', '=', editionId)
    .executeTakeFirst();
  if (!talk) throw new Refusal('error.not_in_programme');
  return talk;
}

/** The talks that an account gives. */
export async function talksGivenBy(
  db: Db,
  accountId: number,
  editionId: number,
): Promise<number[]> {
  const rows = await db
    .selectFrom('speakers')
    .innerJoin('talkSpeakers', 'talkSpeakers.speakerId', 'speakers.id')
    .select('talkId')
    .distinct()
    .where('accountId', '=', accountId)
    .where('editionId', '=', editionId)
    .execute();
  return rows.map(({ talkId }) => talkId);
}

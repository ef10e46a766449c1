import type { Selectable } from 'kysely';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import { Refusal } from '#shared/refusal.ts';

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

import { cardsOf, type PersonCard } from '#server/app/people/cards.ts';
import { blockedWith } from '#server/app/people/sight.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { foldedWords } from '#shared/fold.ts';
import { candidateSearchInput } from '#shared/meetings.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';

const SHOWN = 10;

/** The first few whom the viewer could ask to meet, by name, company or job title. */
export async function findCandidates(
  hub: Hub,
  viewer: AccountViewer,
  input: { editionId: number; query: string },
): Promise<PersonCard[]> {
  const { db } = hub;
  const { editionId } = input;
  const { accountId } = viewer;
  const words = foldedWords(parseOrRefuse(candidateSearchInput, input).query);
  const networking = db
    .selectFrom('participations')
    .select('accountId')
    .where('editionId', '=', editionId)
    .where('networking', '=', 1);
  if (!(await networking.where('accountId', '=', accountId).executeTakeFirst()))
    throw new Refusal('error.networking_off');
  if (words.length === 0) return [];
  const members = db.selectFrom('roles').select('accountId').where('editionId', '=', editionId);
  const rows = await networking
    .where('acceptsMeetings', '=', 1)
    .where('accountId', 'in', members)
    .where('accountId', 'not in', [accountId, ...(await blockedWith(db, accountId))])
    .where((eb) => eb.and(words.map((word) => eb('search', 'like', `%${word}%`))))
    .orderBy('search')
    .limit(SHOWN)
    .execute();
  const ids = rows.map((row) => row.accountId);
  const cards = await cardsOf(hub, ids);
  return ids.flatMap((id) => cards.get(id) ?? []);
}

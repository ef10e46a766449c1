// The expo as every member sees it.
import { cardsOf, type PersonCard } from '#server/app/people/cards.ts';
import { blockedWith } from '#server/app/people/sight.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import type { StandLink } from '#shared/expo.ts';
import { requireStand, type Stand, type StandRef } from './access.ts';
import { documentsOf, type StandDocument } from './page.ts';
import { nameKey, partsOf, type Parts } from './parts.ts';

const LISTED = [
  'id',
  'expoId',
  'categoryId',
  'tierId',
  'name',
  'booth',
  'summary',
  'logoId',
] as const;
export type ListedStand = Pick<Stand, (typeof LISTED)[number]>;

export interface Directory extends Parts {
  stands: ListedStand[];
}

/** By tier, highest first, and then by name. It checks nothing. */
export async function directoryOf(db: Db, editionId: number): Promise<Directory> {
  const parts = await partsOf(db, editionId);
  const rows = await db
    .selectFrom('stands')
    .select(LISTED)
    .where('editionId', '=', editionId)
    .execute();
  const ranks = new Map<number | null, number>(parts.tiers.map(({ id }, rank) => [id, rank]));
  const stands = rows
    .map((stand) => ({
      ...stand,
      rank: ranks.get(stand.tierId) ?? ranks.size,
      key: nameKey(stand.name),
    }))
    .toSorted((a, b) => a.rank - b.rank || a.key.localeCompare(b.key, 'en') || a.id - b.id);
  return { ...parts, stands };
}

export async function viewExpo({ db }: Hub, editionId: number): Promise<Directory> {
  return directoryOf(db, editionId);
}

export interface StandHost {
  person: PersonCard;
  acceptsMeetings: boolean;
}

export interface StandTalk {
  talkId: number;
  title: string;
  room: string | null;
  startsAt: number | null;
}

export interface StandPage extends ListedStand {
  description: string;
  links: StandLink[];
  expo: string;
  category: string | null;
  tier: string | null;
  documents: StandDocument[];
  staff: StandHost[];
  talks: StandTalk[];
}

/** Without those who are barred, or whom a block keeps from the viewer. */
async function hostsOf(
  hub: Hub,
  { editionId, standId }: StandRef,
  viewerId: number,
): Promise<StandHost[]> {
  const { db } = hub;
  const barred = db
    .selectFrom('networkingBars')
    .select('accountId')
    .where('editionId', '=', editionId);
  const rows = await db
    .selectFrom('standStaff')
    .leftJoin('participations', (join) =>
      join
        .onRef('participations.accountId', '=', 'standStaff.accountId')
        .on('participations.editionId', '=', editionId),
    )
    .select(['standStaff.accountId', 'acceptsMeetings'])
    .where('standId', '=', standId)
    .where('standStaff.accountId', 'not in', barred)
    .orderBy('isManager', 'desc')
    .orderBy('standStaff.accountId')
    .execute();
  const blocked = await blockedWith(db, viewerId);
  const cards = await cardsOf(
    hub,
    rows.map(({ accountId }) => accountId),
  );
  return rows.flatMap(({ accountId, acceptsMeetings }) => {
    const person = cards.get(accountId);
    return person && !blocked.has(accountId)
      ? { person, acceptsMeetings: acceptsMeetings === 1 }
      : [];
  });
}

const talksOf = (db: Db, standId: number): Promise<StandTalk[]> =>
  db
    .selectFrom('standTalks')
    .innerJoin('talks', 'talks.id', 'standTalks.talkId')
    .leftJoin('rooms', 'rooms.id', 'talks.roomId')
    .select(['talkId', 'title', 'rooms.name as room', 'startsAt'])
    .where((eb) => eb.and({ standId, cancelled: 0 }))
    .orderBy('startsAt', (order) => order.asc().nullsLast())
    .execute();

export async function viewStand(
  hub: Hub,
  viewer: AccountViewer,
  ref: StandRef,
): Promise<StandPage> {
  const { db } = hub;
  const viewerId = viewer.accountId;
  const { modules } = (await contextOf(db, ref.editionId)).edition;
  const stand = await requireStand(db, ref);
  const { expos, categories, tiers } = await partsOf(db, ref.editionId);
  return {
    ...stand,
    links: JSON.parse(stand.links) as StandLink[],
    expo: expos.find(({ id }) => id === stand.expoId)?.name ?? '',
    category: categories.find(({ id }) => id === stand.categoryId)?.name ?? null,
    tier: tiers.find(({ id }) => id === stand.tierId)?.name ?? null,
    documents: await documentsOf(db, stand.id),
    staff: await hostsOf(hub, ref, viewerId),
    talks: modules.includes('TIMETABLE') ? await talksOf(db, stand.id) : [],
  };
}

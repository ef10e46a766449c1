import { requireVisit, type AtStand, type Visit } from '#server/app/leads/visit.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { starsSchema, type VotingKind, type VotingState } from '#shared/leads.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { hasModule } from '#shared/site.ts';

export interface Ballot {
  expoId: number;
  standName: string;
  isOwn: boolean;
  /** Null while its submodule is off. */
  competition: VotingState | null;
  rating: VotingState | null;
  /** The stand that has the viewer's vote in this expo. */
  votedFor: string | null;
  votedHere: boolean;
  stars: number | null;
}

export async function ballotAt({ db }: Hub, viewer: AccountViewer, at: AtStand): Promise<Ballot> {
  const visit = await requireVisit(db, viewer, at);
  const { accountId, expoId, standId, standName, isOwn } = visit;
  const votings = await db
    .selectFrom('expoVotings')
    .selectAll()
    .where('expoId', '=', expoId)
    .execute();
  const stateOf = (kind: VotingKind): VotingState | null =>
    hasModule(visit.context.edition.modules, [`EXPO.${kind}`])
      ? (votings.find((voting) => voting.kind === kind)?.state ?? 'upcoming')
      : null;
  const voted = await db
    .selectFrom('standVotes')
    .innerJoin('stands', 'stands.id', 'standVotes.standId')
    .select(['stands.id', 'stands.name'])
    .where('standVotes.accountId', '=', accountId)
    .where('standVotes.expoId', '=', expoId)
    .executeTakeFirst();
  const rated = await db
    .selectFrom('standRatings')
    .select('stars')
    .where((eb) => eb.and({ accountId, standId }))
    .executeTakeFirst();
  return {
    expoId,
    standName,
    isOwn,
    competition: stateOf('competition'),
    rating: stateOf('rating'),
    votedFor: voted?.name ?? null,
    votedHere: voted?.id === standId,
    stars: rated?.stars ?? null,
  };
}

/** `insert` adds no row for someone who has voted already. */
async function cast(
  hub: Hub,
  { expoId, isOwn }: Visit,
  kind: VotingKind,
  insert: (db: Db) => Promise<unknown[]>,
): Promise<void> {
  if (isOwn) throw new Refusal('error.your_own_stand');
  await hub.db.transaction().execute(async (db) => {
    // Locked, so that no vote lands after the organiser has closed the voting and read its result.
    const voting = await db
      .updateTable('expoVotings')
      .set({ kind })
      .where((eb) => eb.and({ expoId, kind }))
      .returning('state')
      .executeTakeFirst();
    if (voting?.state === 'closed') throw new Refusal('error.expo_voting_closed');
    if (voting?.state !== 'open') throw new Refusal('error.expo_voting_upcoming');
    if ((await insert(db)).length === 0) throw new Refusal('error.already_voted');
  });
}

export async function voteForStand(hub: Hub, viewer: AccountViewer, at: AtStand): Promise<void> {
  const visit = await requireVisit(hub.db, viewer, at);
  const { accountId, expoId, standId } = visit;
  await cast(hub, visit, 'competition', (db) =>
    db
      .insertInto('standVotes')
      .values({ accountId, expoId, standId, at: hub.clock() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('at')
      .execute(),
  );
}

export async function rateStand(
  hub: Hub,
  viewer: AccountViewer,
  input: AtStand & { stars: number },
): Promise<void> {
  const visit = await requireVisit(hub.db, viewer, input);
  const stars = parseOrRefuse(starsSchema, input.stars);
  await cast(hub, visit, 'rating', (db) =>
    db
      .insertInto('standRatings')
      .values({ accountId: visit.accountId, standId: visit.standId, stars, at: hub.clock() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('at')
      .execute(),
  );
}

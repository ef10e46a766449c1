// The organiser's side of voting.
import { sql } from 'kysely';
import { requireModule, contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { VOTING_KINDS, type VotingKind, type VotingState } from '#shared/leads.ts';
import { Refusal } from '#shared/refusal.ts';
import { hasModule } from '#shared/site.ts';

interface Tally {
  expoId: number;
  standName: string;
  votes: number;
  /** Null in a competition. */
  average: number | null;
}

export interface Placing extends Tally {
  /** Stands that tie share it. */
  place: number;
}

export interface Voting {
  expoId: number;
  expoName: string;
  kind: VotingKind;
  state: VotingState;
  /** The stands that have a vote, best first. */
  ranking: Placing[];
}

/** It leaves out the vote of someone who has since joined that stand's team. */
async function tallies(db: Db, editionId: number, kind: VotingKind): Promise<Tally[]> {
  const isRating = kind === 'rating';
  const { rows } = await sql<Omit<Tally, 'average'> & { stars: number }>`
    SELECT s.expo_id, s.name AS stand_name, count(*) AS votes, ${isRating ? sql`sum(v.stars)` : sql`0`} AS stars
    FROM stands s JOIN ${isRating ? sql`stand_ratings v ON` : sql`stand_votes v ON v.expo_id = s.expo_id AND`} v.stand_id = s.id
    WHERE s.edition_id = ${editionId} AND NOT EXISTS (
      SELECT 1 FROM stand_staff t WHERE t.stand_id = s.id AND t.account_id = v.account_id)
    GROUP BY s.id, s.expo_id, s.name ORDER BY s.id`.execute(db);
  return rows.map(({ stars, ...row }) => ({
    ...row,
    average: isRating ? stars / row.votes : null,
  }));
}

const bestFirst = (a: Tally, b: Tally): number =>
  (b.average ?? 0) - (a.average ?? 0) || b.votes - a.votes;

function ranked(stands: Tally[]): Placing[] {
  const sorted = stands.toSorted(bestFirst);
  return sorted.map((stand) => ({
    ...stand,
    place: sorted.findIndex((other) => bestFirst(stand, other) === 0) + 1,
  }));
}

export async function listVotings({ db }: Hub, editionId: number): Promise<Voting[]> {
  const { edition } = await contextOf(db, editionId);
  const votings: Voting[] = [];
  for (const kind of VOTING_KINDS.filter((one) => hasModule(edition.modules, [`EXPO.${one}`]))) {
    const stands = await tallies(db, editionId, kind);
    const expos = await db
      .selectFrom('expos')
      .leftJoin('expoVotings', (join) =>
        join.onRef('expoVotings.expoId', '=', 'expos.id').on('expoVotings.kind', '=', kind),
      )
      .select(['expos.id', 'expos.name', 'expoVotings.state'])
      .where('expos.editionId', '=', editionId)
      .execute();
    for (const { id, name, state } of expos) {
      const ranking = ranked(stands.filter(({ expoId }) => expoId === id));
      votings.push({ expoId: id, expoName: name, kind, state: state ?? 'upcoming', ranking });
    }
  }
  return votings.toSorted((a, b) => a.expoId - b.expoId);
}

/** Votes already cast stay, whatever the state. */
export async function setVoting(
  { db }: Hub,
  input: { editionId: number; expoId: number; kind: VotingKind; state: VotingState },
): Promise<void> {
  const { editionId, expoId, kind, state } = input;
  await requireModule(db, editionId, `EXPO.${kind}`);
  const expo = await db
    .selectFrom('expos')
    .select('id')
    .where((eb) => eb.and({ id: expoId, editionId }))
    .executeTakeFirst();
  if (!expo) throw new Refusal('error.expo_gone');
  await db
    .insertInto('expoVotings')
    .values({ expoId, kind, state })
    .onConflict((conflict) => conflict.columns(['expoId', 'kind']).doUpdateSet({ state }))
    .execute();
}

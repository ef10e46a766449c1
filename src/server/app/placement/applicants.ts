// Candidates as a company sees them.
import { sql, type RawBuilder } from 'kysely';
import { cardsOf, type PersonCard } from '#server/app/people/cards.ts';
import { hasWord } from '#server/app/people/listing.ts';
import { idBefore, pageOf, type Page } from '#shared/paging.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { offerFilterSchema, PLACEMENT_LIMITS } from '#shared/placement.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { searchWords } from '#shared/search.ts';
import { IS_PRESENT, requireCompany } from './access.ts';
import { isFindableBy } from './cvs.ts';
import { requirePost } from './posts.ts';

export interface CandidateLink {
  name: string;
  url: string;
}

export interface Candidate {
  person: PersonCard;
  /** Only an application reveals it. */
  email: string | null;
  appliedAt: number | null;
  place: string;
  biography: string;
  links: CandidateLink[];
  availableForWork: boolean;
  hasCv: boolean;
}

interface Paged {
  editionId: number;
  after?: string | null;
}

/** Newest first: by application if `postId` is given. */
async function readCandidates(
  hub: Hub,
  { editionId, after, postId }: Paged & { postId?: number },
  conditions: RawBuilder<boolean>[],
): Promise<Page<Candidate>> {
  const position = sql.ref<number>(postId ? 'application.id' : 'candidates.id');
  const rows = await hub.db
    .selectFrom('candidates')
    .innerJoin('accounts', 'accounts.id', 'candidates.accountId')
    .leftJoin('jobApplications as application', (join) =>
      join.onRef('application.candidateId', '=', 'candidates.id').on('postId', '=', postId ?? 0),
    )
    .leftJoin('cvs', 'cvs.candidateId', 'candidates.id')
    .leftJoin('profiles', 'profiles.accountId', 'candidates.accountId')
    .leftJoin('participations as part', (join) =>
      join
        .onRef('part.accountId', '=', 'candidates.accountId')
        .on('part.editionId', '=', editionId),
    )
    .select(['candidates.accountId', 'email', 'appliedAt', 'size', 'availableForWork'])
    .select(['city', 'country', 'biography', 'links', position.as('position')])
    .where('candidates.editionId', '=', editionId)
    .where(position, '<', idBefore(after))
    .where((eb) => eb.and([IS_PRESENT, ...conditions]))
    .orderBy(position, 'desc')
    .limit(PLACEMENT_LIMITS.page + 1)
    .execute();
  const { items, next } = pageOf(rows, PLACEMENT_LIMITS.page, (last) => String(last.position));
  const cards = await cardsOf(
    hub,
    items.map(({ accountId }) => accountId),
  );
  const candidates = items.flatMap((row) => {
    const person = cards.get(row.accountId);
    if (!person) return [];
    return {
      person,
      email: row.appliedAt === null ? null : row.email,
      appliedAt: row.appliedAt,
      place: [row.city, row.country].filter(Boolean).join(', '),
      biography: row.biography ?? '',
      links: JSON.parse(row.links ?? '[]') as CandidateLink[],
      availableForWork: row.availableForWork === 1,
      hasCv: row.size !== null,
    };
  });
  return { items: candidates, next };
}

export async function listApplicants(
  hub: Hub,
  viewer: AccountViewer,
  input: Paged & { postId: number },
): Promise<Page<Candidate>> {
  await requirePost(hub.db, await requireCompany(hub.db, viewer, input.editionId), input.postId);
  return readCandidates(hub, input, []);
}

/** Those who have a CV and let every approved company read it. */
export async function listFindable(
  hub: Hub,
  viewer: AccountViewer,
  input: Paged & { query?: string | null },
): Promise<Page<Candidate>> {
  const company = await requireCompany(hub.db, viewer, input.editionId);
  const words = searchWords(parseOrRefuse(offerFilterSchema, input).query ?? '');
  return readCandidates(hub, input, [
    isFindableBy(company),
    sql`cvs.size IS NOT NULL`,
    ...words.map(hasWord),
  ]);
}

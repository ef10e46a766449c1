// Offers as they are read. Nothing closes one: it is open for as long as `isOpen` holds.
import { sql, type RawBuilder, type Selectable } from 'kysely';
import { z } from 'zod';
import { hasWord } from '#server/app/people/listing.ts';
import { idBefore, pageOf, type Page } from '#shared/paging.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { offerFilterSchema, PLACEMENT_LIMITS } from '#shared/placement.ts';
import type { ContractType, JobCategory, WorkingMethod } from '#shared/placement.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { searchWords } from '#shared/search.ts';
import { IS_PRESENT, IS_RECRUITING, requireCompany, todayIn } from './access.ts';

export interface Offer extends Omit<Selectable<Tables['jobPosts']>, 'search'> {
  companyName: string;
  privacyUrl: string;
  standId: number | null;
  expoId: number | null;
  isOpen: boolean;
  isExpired: boolean;
  isOwn: boolean;
  /** The viewer's application. */
  appliedAt: number | null;
  /** Only for its own company. */
  applicants: number | null;
}

interface Reader {
  accountId: number;
  editionId: number;
  today: string;
}

interface Paged {
  editionId: number;
  after?: string | null;
}

export interface OfferFilter {
  query?: string | null;
  jobCategory?: JobCategory | null;
  contractType?: ContractType | null;
  workingMethod?: WorkingMethod | null;
  standId?: number | null;
}

export const isOpen = (today: string): RawBuilder<boolean> =>
  sql`(job_posts.posted = 1 AND job_posts.due_on >= ${today} AND ${IS_RECRUITING})`;

const HAS_APPLIED = sql<boolean>`mine.id IS NOT NULL`;
const PROMOTED_FIRST = sql`job_posts.promoted DESC, job_posts.id DESC`;
const NEWEST_FIRST = sql`job_posts.id DESC`;

const readerOf = async (hub: Hub, viewer: AccountViewer, editionId: number): Promise<Reader> => ({
  accountId: viewer.accountId,
  editionId,
  today: await todayIn(hub, editionId),
});

async function readOffers(
  { db }: Hub,
  { accountId, editionId, today }: Reader,
  conditions: RawBuilder<boolean>[],
  order: RawBuilder<unknown> = NEWEST_FIRST,
): Promise<Offer[]> {
  const rows = await db
    .selectFrom('jobPosts')
    .innerJoin('companies', 'companies.id', 'jobPosts.companyId')
    .leftJoin(
      (eb) => eb.selectFrom('stands').select(['id', 'expoId']).as('stand'),
      (join) => join.onRef('stand.id', '=', 'companies.standId'),
    )
    .leftJoin('candidates as me', (join) =>
      join.on('me.accountId', '=', accountId).on('me.editionId', '=', editionId),
    )
    .leftJoin('jobApplications as mine', (join) =>
      join.onRef('mine.candidateId', '=', 'me.id').onRef('mine.postId', '=', 'jobPosts.id'),
    )
    .selectAll('jobPosts')
    .select(['companyName', 'privacyUrl', 'standId', 'expoId', 'mine.appliedAt'])
    .select(sql<number>`CASE WHEN ${isOpen(today)} THEN 1 ELSE 0 END`.as('open'))
    .select(
      sql<number | null>`CASE WHEN companies.account_id = ${accountId} THEN (
        SELECT CAST(count(*) AS integer) FROM job_applications a
        JOIN candidates ON candidates.id = a.candidate_id
        WHERE a.post_id = job_posts.id AND ${IS_PRESENT}) END`.as('applicants'),
    )
    .where('jobPosts.editionId', '=', editionId)
    .where((eb) => eb.and(conditions))
    .orderBy(order)
    .limit(PLACEMENT_LIMITS.page + 1)
    .execute();
  return rows.map(({ open, search: _, ...offer }) => {
    const isOwn = offer.applicants !== null;
    // Someone who applied still finds an offer that went back to draft, but not its new text.
    const jobDescription = offer.posted || isOwn ? offer.jobDescription : '';
    return { ...offer, jobDescription, isOwn, isOpen: open === 1, isExpired: offer.dueOn < today };
  });
}

const cursorSchema = z
  .string()
  .regex(/^[01]:\d+$/)
  .nullish();

/** Promoted offers first, then the newest. */
export async function listOffers(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, after, filter }: Paged & { filter?: OfferFilter | null },
): Promise<Page<Offer>> {
  const reader = await readerOf(hub, viewer, editionId);
  const { query } = parseOrRefuse(offerFilterSchema, filter ?? {});
  const [promoted = '1', lastId] = parseOrRefuse(cursorSchema, after)?.split(':') ?? [];
  const chosen = (['jobCategory', 'contractType', 'workingMethod', 'standId'] as const).flatMap(
    (name) => (filter?.[name] ? sql<boolean>`${sql.ref(name)} = ${filter[name]}` : []),
  );
  const conditions = [
    isOpen(reader.today),
    sql<boolean>`(job_posts.promoted, job_posts.id) < (${Number(promoted)}, ${idBefore(lastId)})`,
    ...chosen,
    ...searchWords(query ?? '').map(hasWord),
  ];
  const offers = await readOffers(hub, reader, conditions, PROMOTED_FIRST);
  return pageOf(offers, PLACEMENT_LIMITS.page, (last) => `${last.promoted}:${last.id}`);
}

async function newestOf(
  hub: Hub,
  viewer: AccountViewer,
  paged: Paged,
  ...conditions: RawBuilder<boolean>[]
): Promise<Page<Offer>> {
  const reader = await readerOf(hub, viewer, paged.editionId);
  const onPage = sql<boolean>`job_posts.id < ${idBefore(paged.after)}`;
  const offers = await readOffers(hub, reader, [...conditions, onPage]);
  return pageOf(offers, PLACEMENT_LIMITS.page, ({ id }) => String(id));
}

export const appliedOffers = (
  hub: Hub,
  viewer: AccountViewer,
  paged: Paged,
): Promise<Page<Offer>> => newestOf(hub, viewer, paged, HAS_APPLIED);

export async function managedOffers(
  hub: Hub,
  viewer: AccountViewer,
  { visible, ...paged }: Paged & { visible?: boolean | null },
): Promise<Page<Offer>> {
  const company = await requireCompany(hub.db, viewer, paged.editionId);
  const state = typeof visible === 'boolean' ? [sql<boolean>`posted = ${Number(visible)}`] : [];
  return newestOf(hub, viewer, paged, sql`company_id = ${company.id}`, ...state);
}

/** One that is closed is there only for its company and for those who applied. */
export async function findOffer(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, id }: { editionId: number; id: number },
): Promise<Offer> {
  const reader = await readerOf(hub, viewer, editionId);
  const [offer] = await readOffers(hub, reader, [sql`job_posts.id = ${id}`]);
  if (!offer || !(offer.isOpen || offer.isOwn || offer.appliedAt !== null))
    throw new Refusal('error.offer_closed');
  return offer;
}

export async function managedOffer(
  hub: Hub,
  viewer: AccountViewer,
  which: { editionId: number; id: number },
): Promise<Offer> {
  const company = await requireCompany(hub.db, viewer, which.editionId);
  const reader = await readerOf(hub, viewer, which.editionId);
  const [offer] = await readOffers(hub, reader, [
    sql`job_posts.id = ${which.id} AND company_id = ${company.id}`,
  ]);
  if (!offer) throw new Refusal('error.unknown_job_post');
  return offer;
}

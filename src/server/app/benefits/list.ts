import { requireStandStaff } from '#server/app/expo/access.ts';
import type { AtStand } from '#server/app/leads/visit.ts';
import { idBefore, pageOf, type Page } from '#shared/paging.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { BENEFIT_LIMITS } from '#shared/leads.ts';

/** A benefit as one person sees it. */
export interface Benefit {
  id: number;
  standId: number;
  standName: string;
  title: string;
  description: string;
  stock: number;
  isOpen: 0 | 1;
  claimed: number | null;
  redeemed: number | null;
  /** Null unless they are on the stand's team. */
  isManager: 0 | 1 | null;
  /** Of their own claim. */
  code: string | null;
  redeemedAt: number | null;
}

interface Narrowing {
  id?: number;
  standId?: number | null;
  only?: 'claimed' | 'offered';
  before?: number;
  limit?: number;
}

export async function requireClaimant(
  db: Db,
  viewer: AccountViewer,
  editionId: number,
): Promise<Member> {
  const { accountId } = viewer;
  return { accountId, editionId };
}

export async function requireBenefitStaff(
  db: Db,
  viewer: AccountViewer,
  { editionId, standId }: AtStand,
): Promise<Member & { isManager: boolean }> {
  const staff = await requireStandStaff(db, viewer, editionId, standId);
  return { ...staff, editionId };
}

/** Newest first, in one statement. */
export function benefitsFor(db: Db, member: Member, narrowing: Narrowing): Promise<Benefit[]> {
  const { accountId, editionId } = member;
  const { id, standId, only, before, limit } = narrowing;
  let query = db
    .selectFrom('benefits')
    .innerJoin('stands', 'stands.id', 'benefits.standId')
    .leftJoin('benefitClaims as own', (join) =>
      join.onRef('own.benefitId', '=', 'benefits.id').on('own.accountId', '=', accountId),
    )
    .leftJoin('standStaff', (join) =>
      join.onRef('standStaff.standId', '=', 'stands.id').on('standStaff.accountId', '=', accountId),
    )
    .select(['benefits.id', 'benefits.standId', 'stands.name as standName', 'benefits.title'])
    .select(['benefits.description', 'benefits.stock', 'benefits.isOpen'])
    .select(['standStaff.isManager', 'own.code', 'own.redeemedAt'])
    .select((eb) => {
      const claims = eb
        .selectFrom('benefitClaims as c')
        .whereRef('c.benefitId', '=', 'benefits.id');
      return [
        claims.select(({ fn }) => fn.countAll<number>().as('n')).as('claimed'),
        claims.select(({ fn }) => fn.count<number>('c.redeemedAt').as('n')).as('redeemed'),
      ];
    })
    .where('benefits.editionId', '=', editionId)
    .orderBy('benefits.id', 'desc');
  if (id !== undefined) query = query.where('benefits.id', '=', id);
  if (typeof standId === 'number') query = query.where('benefits.standId', '=', standId);
  if (before !== undefined) query = query.where('benefits.id', '<', before);
  if (only === 'claimed') query = query.where('own.code', 'is not', null);
  if (only === 'offered')
    query = query.where((eb) => eb('benefits.isOpen', '=', 1).or('own.code', 'is not', null));
  return (limit === undefined ? query : query.limit(limit)).execute();
}

export async function listBenefits(
  { db }: Hub,
  viewer: AccountViewer,
  input: { editionId: number; standId?: number | null; after?: string | null },
): Promise<Page<Benefit>> {
  const rows = await benefitsFor(db, await requireClaimant(db, viewer, input.editionId), {
    only: 'offered',
    standId: input.standId,
    before: idBefore(input.after),
    limit: BENEFIT_LIMITS.page + 1,
  });
  return pageOf(rows, BENEFIT_LIMITS.page, ({ id }) => String(id));
}

export async function claimedBenefits(
  { db }: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<Benefit[]> {
  return benefitsFor(db, await requireClaimant(db, viewer, editionId), { only: 'claimed' });
}

export interface StandStock {
  canManage: boolean;
  benefits: Benefit[];
}

export async function stockOf(
  { db }: Hub,
  viewer: AccountViewer,
  at: AtStand,
): Promise<StandStock> {
  const staff = await requireBenefitStaff(db, viewer, at);
  const benefits = await benefitsFor(db, staff, { standId: at.standId });
  return { canManage: staff.isManager, benefits };
}

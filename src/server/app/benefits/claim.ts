import { cardsOf } from '#server/app/people/cards.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { newClaimCode } from '#shared/leads.ts';
import { Refusal } from '#shared/refusal.ts';
import { searchable } from '#shared/search.ts';
import { benefitsFor, requireClaimant, type Benefit } from './list.ts';

interface Named {
  editionId: number;
  id: number;
}

async function benefitFor(db: Db, member: Member, id: number): Promise<Benefit> {
  const [benefit] = await benefitsFor(db, member, { id });
  if (!benefit) throw new Refusal('error.benefit_gone');
  return benefit;
}

/** In a transaction. Until that ends nobody else claims it or changes its stock, so its counts hold. */
export async function lockBenefit(db: Db, member: Member, id: number): Promise<Benefit> {
  await db
    .updateTable('benefits')
    .set((eb) => ({ stock: eb.ref('stock') }))
    .where((eb) => eb.and({ id, editionId: member.editionId }))
    .execute();
  return benefitFor(db, member, id);
}

/** Claiming again gives the same claim. */
export async function claimBenefit(
  hub: Hub,
  viewer: AccountViewer,
  input: Named,
): Promise<Benefit> {
  const member = await requireClaimant(hub.db, viewer, input.editionId);
  const card = (await cardsOf(hub, [member.accountId])).get(member.accountId);
  return hub.db.transaction().execute(async (db) => {
    const benefit = await lockBenefit(db, member, input.id);
    if (benefit.code !== null) return benefit;
    if (benefit.isManager !== null) throw new Refusal('error.your_own_stand');
    if (!benefit.isOpen) throw new Refusal('error.benefit_gone');
    if ((benefit.claimed ?? 0) >= benefit.stock) throw new Refusal('error.benefit_ran_out');
    const claim = { accountId: member.accountId, code: newClaimCode(), claimedAt: hub.clock() };
    await db
      .insertInto('benefitClaims')
      .values({ ...claim, benefitId: benefit.id, search: searchable(card?.name ?? '') })
      .execute();
    return benefitFor(db, member, benefit.id);
  });
}

/** Puts the unit back into stock, unless it has been collected. */
export async function releaseBenefit(
  { db }: Hub,
  viewer: AccountViewer,
  input: Named,
): Promise<Benefit> {
  const member = await requireClaimant(db, viewer, input.editionId);
  const { id } = await benefitFor(db, member, input.id);
  await db
    .deleteFrom('benefitClaims')
    .where((eb) => eb.and({ benefitId: id, accountId: member.accountId }))
    .where('redeemedAt', 'is', null)
    .execute();
  const benefit = await benefitFor(db, member, id);
  if (benefit.redeemedAt !== null) throw new Refusal('error.claim_collected');
  return benefit;
}

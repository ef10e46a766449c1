import { lockStand, type AtStand } from '#server/app/leads/visit.ts';
import { flag, type Member } from '#server/app/profiles/rows.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { denial, type Viewer } from '#server/platform/viewer.ts';
import { BENEFIT_LIMITS, benefitSchema } from '#shared/leads.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { lockBenefit } from './claim.ts';
import { benefitsFor, requireBenefitStaff } from './list.ts';

async function requireManager(db: Db, viewer: Viewer, at: AtStand): Promise<Member> {
  const staff = await requireBenefitStaff(db, viewer, at);
  if (!staff.isManager) throw denial(viewer);
  return staff;
}

/** Locks one of the stand's benefits, and says how many have claimed it. */
async function claimsOn(db: Db, manager: Member, standId: number, id: number): Promise<number> {
  const benefit = await lockBenefit(db, manager, id);
  if (benefit.standId !== standId) throw new Refusal('error.benefit_gone');
  return benefit.claimed ?? 0;
}

export async function saveBenefit(
  hub: Hub,
  viewer: Viewer,
  { editionId, standId, id, input }: AtStand & { id?: number | null; input: unknown },
): Promise<number> {
  const manager = await requireManager(hub.db, viewer, { editionId, standId });
  const given = parseOrRefuse(benefitSchema, input);
  const values = {
    title: given.benefitTitle,
    description: given.benefitDescription,
    stock: given.benefitStock,
    isOpen: flag(given.isOpen),
  };
  return hub.db.transaction().execute(async (db) => {
    if (typeof id === 'number') {
      const claimed = await claimsOn(db, manager, standId, id);
      if (values.stock < claimed) throw new Refusal('error.stock_below_claims', { claimed });
      await db.updateTable('benefits').set(values).where('id', '=', id).execute();
      return id;
    }
    await lockStand(db, standId);
    const max = BENEFIT_LIMITS.perStand;
    if ((await benefitsFor(db, manager, { standId })).length >= max)
      throw new Refusal('error.too_many_benefits', { max });
    const added = db.insertInto('benefits').values({ ...values, editionId, standId });
    return (await added.returning('id').executeTakeFirstOrThrow()).id;
  });
}

export async function deleteBenefit(
  hub: Hub,
  viewer: Viewer,
  input: AtStand & { id: number },
): Promise<void> {
  const manager = await requireManager(hub.db, viewer, input);
  await hub.db.transaction().execute(async (db) => {
    if ((await claimsOn(db, manager, input.standId, input.id)) > 0)
      throw new Refusal('error.benefit_has_claims');
    await db.deleteFrom('benefits').where('id', '=', input.id).execute();
  });
}

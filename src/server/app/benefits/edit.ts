import { lockStand, type AtStand } from '#server/app/leads/visit.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { flag } from '#server/platform/database/tables/columns.ts';
import type { Hub } from '#server/platform/hub.ts';
import { denial, type Member, type AccountViewer } from '#server/platform/viewer.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { BENEFIT_LIMITS, benefitSchema } from '#shared/leads.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { lockBenefit } from './claim.ts';
import { benefitsFor, requireBenefitStaff, type Benefit } from './list.ts';

async function requireManager(db: Db, viewer: AccountViewer, at: AtStand): Promise<Member> {
  const staff = await requireBenefitStaff(db, viewer, at);
  if (!staff.isManager) throw denial(viewer);
  return staff;
}

async function lockOwn(db: Db, manager: Member, standId: number, id: number): Promise<Benefit> {
  const benefit = await lockBenefit(db, manager, id);
  if (benefit.standId !== standId) throw new Refusal('error.benefit_gone');
  return benefit;
}

export async function saveBenefit(
  hub: Hub,
  viewer: AccountViewer,
  { editionId, standId, id, input, was }: AtStand & Edited & { id?: number | null; input: unknown },
): Promise<number> {
  const manager = await requireManager(hub.db, viewer, { editionId, standId });
  const given = parseOrRefuse(benefitSchema, input);
  return hub.db.transaction().execute(async (db) => {
    const before = typeof id === 'number' ? await lockOwn(db, manager, standId, id) : null;
    const stored = before && {
      benefitTitle: before.title,
      benefitDescription: before.description,
      benefitStock: before.stock,
      isOpen: before.isOpen,
    };
    const edited = mergeEdit(stored, given, was);
    const values = {
      title: edited.benefitTitle,
      description: edited.benefitDescription,
      stock: edited.benefitStock,
      isOpen: flag(edited.isOpen),
    };
    if (before) {
      const claimed = before.claimed ?? 0;
      if (values.stock < claimed) throw new Refusal('error.stock_below_claims', { claimed });
      await db.updateTable('benefits').set(values).where('id', '=', before.id).execute();
      return before.id;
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
  viewer: AccountViewer,
  input: AtStand & { id: number },
): Promise<void> {
  const manager = await requireManager(hub.db, viewer, input);
  await hub.db.transaction().execute(async (db) => {
    if ((await lockOwn(db, manager, input.standId, input.id)).claimed)
      throw new Refusal('error.benefit_has_claims');
    await db.deleteFrom('benefits').where('id', '=', input.id).execute();
  });
}

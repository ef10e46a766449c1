import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeSetup } from '#server/door/roster/checkpoints/checkpoints.ts';
import type { Hub } from '#server/platform/hub.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { typeTermsInput } from '#shared/office.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';

interface Request extends Edited {
  editionId: number;
  id: number;
  days: number[];
  price?: number | null;
}

export function setTypeTerms(hub: Hub, { editionId, id, was, ...input }: Request): Promise<void> {
  const given = parseOrRefuse(typeTermsInput, { price: null, ...input });
  return changeSetup(hub, editionId, async (db) => {
    const rules = await loadEditionRules(db, editionId);
    const type = rules.ticketTypes.find((known) => known.id === id);
    if (!type) throw new Refusal('error.unknown_ticket_type');
    const { days, price } = mergeEdit({ days: type.days ?? [], price: type.price }, given, was);
    if (given.days.some((day) => day > (rules.days?.length ?? 0)))
      throw new Refusal('error.invalid_input', { field: 'days' });
    await db
      .updateTable('ticketTypes')
      .set({ days: days.length > 0 ? JSON.stringify(days) : null, price: price ?? null })
      .where('id', '=', id)
      .execute();
  });
}

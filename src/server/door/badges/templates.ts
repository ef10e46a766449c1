import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { parseTemplate, type BadgeTemplate } from '#shared/badge/template.ts';
import { newRecordId } from '#shared/codes.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';

/** A template that every station will be able to draw. */
export async function drawableTemplate(input: unknown): Promise<BadgeTemplate> {
  const template = parseTemplate(input);
  for (const element of template.elements) {
    if (element.type !== 'logo') continue;
    const { decode, logoFile } = await import('#badge/picture.ts');
    await decode(logoFile(element.image));
  }
  return template;
}

export async function requireTicketType(db: Db, editionId: number, id: number): Promise<void> {
  const found = await db
    .selectFrom('ticketTypes')
    .select('id')
    .where('id', '=', id)
    .where('editionId', '=', editionId)
    .executeTakeFirst();
  if (!found) throw new Refusal('error.unknown_ticket_type');
}

/** Sets a ticket type's template or, given no type, the edition's default. */
export async function saveTemplate(
  hub: Hub,
  editionId: number,
  ticketTypeId: number | null,
  input: unknown,
  was?: Edited['was'],
): Promise<void> {
  await replaceTemplate(hub, editionId, ticketTypeId, await drawableTemplate(input), was);
}

/** The ticket type goes back to the default. */
export async function removeTemplate(
  hub: Hub,
  editionId: number,
  ticketTypeId: number,
): Promise<void> {
  await replaceTemplate(hub, editionId, ticketTypeId, null);
}

function replaceTemplate(
  hub: Hub,
  editionId: number,
  ticketTypeId: number | null,
  template: BadgeTemplate | null,
  was?: Edited['was'],
): Promise<void> {
  return changeRoster(hub, editionId, async ({ db, reserve }) => {
    if (ticketTypeId !== null) await requireTicketType(db, editionId, ticketTypeId);
    if (was) {
      const rules = await loadEditionRules(db, editionId);
      const own = rules.typeTemplates?.find((design) => design.ticketTypeId === ticketTypeId);
      const stored = ticketTypeId === null ? rules.template : own?.template;
      template = mergeEdit({ template: stored }, { template }, was).template;
    }
    await db
      .deleteFrom('badgeTemplates')
      .where('editionId', '=', editionId)
      .where('ticketTypeId', ticketTypeId === null ? 'is' : '=', ticketTypeId)
      .execute();
    if (template) {
      await db
        .insertInto('badgeTemplates')
        .values({ editionId, ticketTypeId, template: JSON.stringify(template) })
        .execute();
    }
    const { own } = await db
      .selectFrom('badgeTemplates')
      .select((eb) => eb.fn.count<number>('ticketTypeId').as('own'))
      .where('editionId', '=', editionId)
      .executeTakeFirstOrThrow();
    if (own > LIMITS.typeTemplates) {
      throw new Refusal('error.too_many_templates', { max: LIMITS.typeTemplates });
    }
    await db
      .updateTable('editions')
      .set({ templatesStamp: newRecordId() })
      .where('id', '=', editionId)
      .execute();
    // A version that no ticket has: it wakes the stations, which then find the new set-up.
    reserve(1);
  });
}

// A guest list, and a station that was cut off, go on naming types that were renamed or removed.
import type { Db } from '#server/platform/database/tables.ts';

/** The name that each former one now has. A name that is in use again means itself. */
export async function currentTypeNames(db: Db, editionId: number): Promise<Map<string, string>> {
  const inUse = db.selectFrom('ticketTypes').select('name').where('editionId', '=', editionId);
  const rows = await db
    .selectFrom('formerTicketTypes as former')
    .innerJoin('ticketTypes', 'ticketTypes.id', 'former.successorId')
    .select(['former.name as was', 'ticketTypes.name'])
    .where('former.editionId', '=', editionId)
    .where('former.name', 'not in', inUse)
    .orderBy('former.id')
    .execute();
  return new Map(rows.map(({ was, name }) => [was, name]));
}

/** An edit or a walk-in, with the type that has taken the place of the one it names. */
export async function withCurrentType<Fields extends { ticketTypeId?: number | null }>(
  db: Db,
  editionId: number,
  fields: Fields,
): Promise<Fields> {
  if (!fields.ticketTypeId) return fields;
  const former = await db
    .selectFrom('formerTicketTypes')
    .select('successorId')
    .where('editionId', '=', editionId)
    .where('formerId', '=', fields.ticketTypeId)
    .executeTakeFirst();
  return former ? { ...fields, ticketTypeId: former.successorId } : fields;
}

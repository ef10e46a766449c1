import type { Db } from '#server/platform/database/tables.ts';
import { withValues, type FieldValues } from '#shared/fields.ts';

/** All of a ticket's, where the roster has only those that desks need. */
export async function storedValues(db: Db, id: string): Promise<FieldValues> {
  const ticket = db.selectFrom('tickets').select('custom').where('id', '=', id);
  return JSON.parse((await ticket.executeTakeFirstOrThrow()).custom) as FieldValues;
}

/** Call it with the roster locked, and touch the ticket. */
export async function writeValues(db: Db, id: string, changes: FieldValues): Promise<void> {
  const custom = JSON.stringify(withValues(await storedValues(db, id), changes));
  await db.updateTable('tickets').set({ custom }).where('id', '=', id).execute();
}

import { sql } from 'kysely';
import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import { definedFields, storeFields, withTypes } from '#server/door/fields/fields.ts';
import { changeRoster, type RosterChange } from '#server/door/roster/tickets/changes.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { newRecordId } from '#shared/codes.ts';
import { OFFICE_LIMITS, ticketTypeInput } from '#shared/office.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { lockSite } from './rights.ts';

export interface TicketTypeUse {
  id: number;
  name: string;
  /** Cancelled ones too. */
  tickets: number;
  cancelled: number;
  codes: number;
  /** The checkpoints that admit only some types, this among them. */
  checkpoints: string[];
  hasBadge: boolean;
  atKiosk: boolean;
}

async function usesOf(db: Db, rules: EditionRules): Promise<TicketTypeUse[]> {
  const tickets = await db
    .selectFrom('tickets')
    .select(({ fn }) => ['ticketTypeId', 'status', fn.countAll<number>().as('count')])
    .where('editionId', '=', rules.editionId)
    .groupBy(['ticketTypeId', 'status'])
    .execute();
  const codes = await db
    .selectFrom('accreditationCodes')
    .select(({ fn }) => ['ticketTypeId', fn.countAll<number>().as('count')])
    .where('editionId', '=', rules.editionId)
    .groupBy('ticketTypeId')
    .execute();
  const cancelled = tickets.filter(({ status }) => status === 'cancelled');
  return rules.ticketTypes.map(({ id, name }) => {
    const total = (rows: typeof codes): number =>
      rows.reduce((sum, row) => sum + (row.ticketTypeId === id ? row.count : 0), 0);
    return {
      id,
      name,
      tickets: total(tickets),
      cancelled: total(cancelled),
      codes: total(codes),
      checkpoints: rules.checkpoints
        .filter(({ ticketTypeIds }) => ticketTypeIds?.includes(id))
        .map((checkpoint) => checkpoint.name),
      hasBadge: rules.typeTemplates?.some(({ ticketTypeId }) => ticketTypeId === id) ?? false,
      atKiosk: rules.kiosk.selfRegistration?.ticketTypeId === id,
    };
  });
}

export async function listTicketTypes({ db }: Hub, editionId: number): Promise<TicketTypeUse[]> {
  return usesOf(db, await loadEditionRules(db, editionId));
}

/** Gives a type's tickets to its successor, which may be itself, and sends them to the stations. */
async function succeed(
  { db, reserve }: RosterChange,
  editionId: number,
  { id, name, tickets }: TicketTypeUse,
  successorId: number | null,
): Promise<void> {
  // One more than the tickets need, so that stations wake for the new set-up in any case.
  const base = sql.lit(reserve(tickets + 1));
  await sql`
    UPDATE tickets SET ticket_type_id = ${successorId}, version = ${base} + moved.turn
    FROM (
      SELECT id, row_number() OVER (ORDER BY position) AS turn FROM tickets
      WHERE edition_id = ${editionId} AND ticket_type_id = ${id}
    ) AS moved
    WHERE tickets.id = moved.id`.execute(db);
  await db
    .updateTable('stands')
    .set({ passTypeId: successorId })
    .where('passTypeId', '=', id)
    .execute();
  await db
    .updateTable('formerTicketTypes')
    .set({ successorId })
    .where('successorId', '=', id)
    .execute();
  await db
    .insertInto('formerTicketTypes')
    .values({ editionId, formerId: id, name, successorId })
    .execute();
}

function find(types: TicketTypeUse[], id: number): TicketTypeUse {
  const type = types.find((known) => known.id === id);
  if (!type) throw new Refusal('error.unknown_ticket_type');
  return type;
}

interface Target {
  editionId: number;
  id?: number | null;
}

/** Adds a type or, given an id, renames it. Returns its id. */
export function saveTicketType(
  hub: Hub,
  { editionId, id, ...input }: Target & { name: string },
): Promise<number> {
  const { name } = parseOrRefuse(ticketTypeInput, input);
  return changeRoster(hub, editionId, async (change) => {
    const { db } = change;
    const types = await usesOf(db, await loadEditionRules(db, editionId));
    if (types.some((type) => type.id !== id && type.name.toLowerCase() === name.toLowerCase()))
      throw new Refusal('error.type_name_taken');
    if (typeof id === 'number') {
      const type = find(types, id);
      if (type.name !== name) await succeed(change, editionId, type, id);
      await db.updateTable('ticketTypes').set({ name }).where('id', '=', id).execute();
      return id;
    }
    if (types.length >= OFFICE_LIMITS.ticketTypes)
      throw new Refusal('error.too_many_types', { max: OFFICE_LIMITS.ticketTypes });
    change.reserve(1);
    const added = db.insertInto('ticketTypes').values({ editionId, name }).returning('id');
    return (await added.executeTakeFirstOrThrow()).id;
  });
}

/** The successor is not put in its place: that would open the door to all who already hold it. */
async function leaveCheckpoints(db: Db, { checkpoints }: EditionRules, id: number): Promise<void> {
  for (const { id: checkpointId, name, ticketTypeIds } of checkpoints) {
    if (!ticketTypeIds?.includes(id)) continue;
    const left = ticketTypeIds.filter((other) => other !== id);
    if (left.length === 0) throw new Refusal('error.only_type_of_checkpoint', { name });
    await db
      .updateTable('checkpoints')
      .set({ ticketTypeIds: JSON.stringify(left) })
      .where('id', '=', checkpointId)
      .execute();
  }
}

async function repointSettings(
  db: Db,
  { editionId, kiosk }: EditionRules,
  id: number,
  ticketTypeId: number | null,
): Promise<void> {
  await db
    .updateTable('accreditationCodes')
    .set({ ticketTypeId })
    .where('ticketTypeId', '=', id)
    .execute();
  await db.deleteFrom('badgeTemplates').where('ticketTypeId', '=', id).execute();
  const fields = await definedFields(db, editionId);
  await storeFields(
    db,
    editionId,
    withTypes(fields, (known) => (known === id ? ticketTypeId : known)),
  );
  const offer = kiosk.selfRegistration;
  const selfRegistration = offer?.ticketTypeId === id ? { ...offer, ticketTypeId } : offer;
  await db
    .updateTable('editions')
    .set({ kioskOptions: JSON.stringify({ ...kiosk, selfRegistration }) })
    .set({ templatesStamp: newRecordId() })
    .where('id', '=', editionId)
    .execute();

  const { siteId, site } = await lockSite(db, editionId);
  if (site.defaultTicketTypeId !== id) return;
  const settings = JSON.stringify({ ...site, defaultTicketTypeId: ticketTypeId });
  await db.updateTable('sites').set({ settings }).where('id', '=', siteId).execute();
}

/** Merges a type into another or, with no `intoId`, deletes one that nothing hands out or holds. */
export function removeTicketType(
  hub: Hub,
  { editionId, id, intoId = null }: Target & { id: number; intoId?: number | null },
): Promise<void> {
  return changeRoster(hub, editionId, async (change) => {
    const { db } = change;
    const rules = await loadEditionRules(db, editionId);
    // Ending it puts back the types that tickets had before.
    if (rules.rehearsalId) throw new Refusal('error.types_in_rehearsal');
    const types = await usesOf(db, rules);
    const type = find(types, id);
    if (intoId !== null) find(types.toSpliced(types.indexOf(type), 1), intoId);
    else if (type.tickets + type.codes > 0 || type.atKiosk) throw new Refusal('error.type_in_use');

    await leaveCheckpoints(db, rules, id);
    await succeed(change, editionId, type, intoId);
    await repointSettings(db, rules, id, intoId);
    await db.deleteFrom('ticketTypes').where('id', '=', id).execute();
  });
}

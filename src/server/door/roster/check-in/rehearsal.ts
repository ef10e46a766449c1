import type { Selectable } from 'kysely';
import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import { announceSetup, changeRoster } from '#server/door/roster/tickets/changes.ts';
import { loadTicket } from '#server/door/roster/tickets/roster.ts';
import { storedValues } from '#server/door/roster/tickets/values.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { newRecordId } from '#shared/codes.ts';
import { rivalsIn } from '#shared/edit-order.ts';
import {
  changesHolder,
  fieldsOf,
  only,
  valueIn,
  type ChangedField,
  type TicketChanges,
} from '#shared/ticket-changes.ts';
import { storedEdits, writeColumns, type Replaced } from './apply-edit.ts';
import { settleTicket } from './conflicts.ts';

/** From now on, what every desk does is practice. Starting one that is running does nothing. */
export async function startRehearsal(hub: Hub, editionId: number): Promise<void> {
  await changeRoster(hub, editionId, async ({ db }) => {
    if ((await loadEditionRules(db, editionId)).rehearsalId) return;
    const id = newRecordId();
    await db.insertInto('rehearsals').values({ id, editionId }).execute();
    await db.updateTable('editions').set({ rehearsalId: id }).where('id', '=', editionId).execute();
  });
  announceSetup(hub, editionId);
}

/** Takes back all that desks did in the rehearsal. What was there before it stays. */
export async function endRehearsal(hub: Hub, editionId: number): Promise<void> {
  await changeRoster(hub, editionId, async (change) => {
    const { db } = change;
    const rules = await loadEditionRules(db, editionId);
    const id = rules.rehearsalId;
    if (!id) return;
    const now = hub.clock();
    await db.updateTable('rehearsals').set({ endedAt: now }).where('id', '=', id).execute();
    await db
      .updateTable('editions')
      .set({ rehearsalId: null })
      .where('id', '=', editionId)
      .execute();
    const affected = [
      ...(await clearScans(db, id, now)),
      ...(await revertEdits(db, rules, id)),
      ...(await cancelWalkIns(db, id, now)),
    ];
    for (const ticketId of new Set(affected.map((row) => row.ticketId))) {
      if (ticketId !== null) await settleTicket(change, rules, ticketId);
    }
  });
  announceSetup(hub, editionId);
}

type Affected = Promise<{ ticketId: string | null }[]>;

async function clearScans(db: Db, id: string, now: number): Affected {
  const badges = db.updateTable('badges').returning('ticketId');
  const statements = [
    db.deleteFrom('scans').where('rehearsalId', '=', id).returning('ticketId'),
    db.deleteFrom('undos').where('rehearsalId', '=', id).returning('ticketId'),
    db.deleteFrom('payments').where('rehearsalId', '=', id).returning('ticketId'),
    // A badge that was only drawn is on record just to be revoked.
    db
      .deleteFrom('badges')
      .where('revokedIn', '=', id)
      .where('printedAt', 'is', null)
      .returning('ticketId'),
    badges.set({ revokedAt: null, revokedIn: null }).where('revokedIn', '=', id),
    // They are signed, so they stay on record, revoked. With no date they are in nobody's history.
    badges.set({ revokedAt: now, printedAt: null, scanId: null }).where('printedIn', '=', id),
  ];
  const affected: Awaited<Affected> = [];
  for (const statement of statements) affected.push(...(await statement.execute()));
  return affected;
}

async function revertEdits(db: Db, rules: EditionRules, id: string): Affected {
  const edits = await db
    .deleteFrom('ticketEdits')
    .where('rehearsalId', '=', id)
    .returningAll()
    .execute();
  for (const edit of edits.toSorted((a, b) => b.version - a.version || b.at - a.at))
    await revertEdit(db, rules, edit);
  return edits;
}

const parse = (json: string | null): Record<string, string> =>
  JSON.parse(json ?? '{}') as Record<string, string>;

/** A field goes back only if nothing real has written it since, even with the same value. */
async function revertEdit(
  db: Db,
  rules: EditionRules,
  edit: Selectable<Tables['ticketEdits']>,
): Promise<void> {
  const { ticketId } = edit;
  const ticket = await loadTicket(db, rules, ticketId);
  const now = await db
    .selectFrom('tickets')
    .select(['statusSince', 'custom', 'imported'])
    .where('id', '=', ticketId)
    .executeTakeFirstOrThrow();
  const { before = now, ...changes } = JSON.parse(edit.replaced) as Replaced;
  const rehearsed = JSON.parse(edit.changes) as TicketChanges;
  const [listedBefore, listedNow] = [parse(before.imported), parse(now.imported)];
  const isUntouched = (field: ChangedField): boolean => {
    const column = field === 'ticketTypeId' ? ('ticketType' as ChangedField) : field;
    return (
      (valueIn({ ...ticket, custom: parse(now.custom) }, field) || null) ===
        (valueIn(rehearsed, field) || null) &&
      valueIn(listedBefore, column) === valueIn(listedNow, column)
    );
  };
  const real = await storedEdits(db, ticketId);
  function isRewritten(field: ChangedField): boolean {
    const [last] = rivalsIn(real, field);
    return last !== undefined && (last.version - edit.version || last.at - edit.at) > 0;
  }
  const standing = only(
    changes,
    fieldsOf(changes).filter((field) => !isRewritten(field)),
  );
  const reverted = only(standing, fieldsOf(standing).filter(isUntouched));
  await writeColumns(db, ticketId, reverted, before.statusSince);
  if (changesHolder(edit.purpose, standing)) {
    const custom = JSON.stringify({
      ...parse(before.custom),
      ...(await storedValues(db, ticketId)),
    });
    await db.updateTable('tickets').set({ custom }).where('id', '=', ticketId).execute();
  }
  // Whoever was mailed at an address typed for practice must not claim the real guest's ticket.
  const email = ticket.email?.toLowerCase();
  if (email && reverted.email !== undefined && reverted.email?.toLowerCase() !== email)
    await db
      .deleteFrom('accountLinks')
      .where((eb) => eb.and({ ticketId, email }))
      .execute();
}

/**
 * The change feed cannot take a ticket away from a station, so they are emptied and cancelled. One
 * that an import has matched is a real guest's by now.
 */
const cancelWalkIns = (db: Db, id: string, now: number): Affected =>
  db
    .updateTable('tickets')
    .set({ status: 'cancelled', statusSince: now, walkInAt: null })
    .set({ firstName: null, lastName: null, email: null, company: null, role: null, note: null })
    .set({ custom: '{}' })
    .where('rehearsalId', '=', id)
    .where('imported', 'is', null)
    .returning('id as ticketId')
    .execute();

// After a restore, a station's roster may hold tickets and revocations that the hub has lost.
import { z } from 'zod';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { loadTickets } from '#server/door/roster/tickets/roster.ts';
import type { Hub } from '#server/platform/hub.ts';
import { denial, type StationViewer } from '#server/platform/viewer.ts';
import { recordId, requiredText } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { rosterTicketSchema, type RosterTicket } from '#shared/roster.ts';
import { applyBadge } from './apply-badge.ts';
import { writeChanges } from './apply-edit.ts';
import { applyWaiting } from './apply-operation.ts';
import { settleTicket } from './conflicts.ts';
import { hold } from './held.ts';
import type { UploadScope } from './upload-scope.ts';

const offerSchema = z
  .array(rosterTicketSchema.extend({ id: recordId, code: requiredText(LIMITS.code) }))
  .max(LIMITS.operationsPerUpload);

/** Holds for review each of these copies that shows something the hub lacks. */
export async function offerTickets(
  hub: Hub,
  station: StationViewer,
  offered: unknown[],
): Promise<void> {
  // A kiosk's copies hold hashes, from which nothing can be put back.
  if (station.stationKind === 'kiosk') throw denial(station);
  const copies = parseOrRefuse(offerSchema, offered);
  await changeRoster(hub, station.editionId, async (change) => {
    const rules = await loadEditionRules(change.db, station.editionId);
    const ids = copies.map(({ id }) => id);
    const known = new Map((await loadTickets(change.db, rules, ids)).map((own) => [own.id, own]));
    for (const copy of copies) {
      const own = known.get(copy.id);
      if (own && !hasLostRevocation(own, copy)) continue;
      await hold(
        { hub, change, rules, station },
        {
          id: `lost:${copy.id}:${copy.version}`,
          reason: own ? 'lost-revocation' : 'lost-ticket',
          ticketId: copy.id,
          record: copy,
          at: hub.clock(),
          sequence: copy.version,
        },
      );
    }
  });
}

const lostBadges = (own: RosterTicket | undefined, copy: RosterTicket): string[] =>
  copy.badges
    .filter(({ revoked }) => revoked)
    .map(({ code }) => code)
    .filter((code) => !own?.badges.some((badge) => badge.code === code && badge.revoked));

export const hasLostRevocation = (own: RosterTicket, copy: RosterTicket): boolean =>
  (copy.status === 'cancelled' && own.status !== 'cancelled') ||
  copy.revokedCodes.includes(own.code) ||
  lostBadges(own, copy).length > 0;

/** Puts back the ticket, or what was revoked of it, from a station's copy. */
export async function restoreTicket(scope: UploadScope, copy: RosterTicket): Promise<void> {
  const { hub, change, rules } = scope;
  const { db } = change;
  const { editionId } = rules;
  const { id: ticketId } = copy;
  const at = hub.clock();
  const [own] = await loadTickets(db, rules, [ticketId]);
  const clash = await db
    .selectFrom('tickets')
    .select('id')
    .where((eb) =>
      eb.or([
        eb.and([
          eb('editionId', '=', editionId),
          eb('code', '=', copy.code),
          eb('id', '<>', ticketId),
        ]),
        eb.and([eb('editionId', '<>', editionId), eb('id', '=', ticketId)]),
      ]),
    )
    .executeTakeFirst();
  if (clash) throw new Refusal('error.ticket_code_taken');

  if (!own) await insertCopy(scope, copy, at);
  else if (copy.status === 'cancelled')
    await writeChanges(db, ticketId, { status: copy.status }, at);
  if (!own || copy.revokedCodes.includes(own.code)) {
    await db.updateTable('tickets').set({ code: copy.code }).where('id', '=', ticketId).execute();
    for (const code of copy.revokedCodes) {
      await db
        .insertInto('revokedCodes')
        .values({ editionId, code, ticketId, revokedAt: at })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
  for (const badgeCode of lostBadges(own, copy)) {
    await applyBadge(change, rules, { type: 'revoke-badge', ticketId, badgeCode, at });
  }
  await settleTicket(change, rules, ticketId);
  await applyWaiting(scope, ticketId);
}

async function insertCopy(
  { change, rules }: UploadScope,
  copy: RosterTicket,
  at: number,
): Promise<void> {
  const { id, code, firstName, lastName, email, company, role, status, note } = copy;
  const { editionId } = rules;
  // The type may have been lost with the ticket, and its number given to another since.
  const type = copy.ticketType
    ? await change.db
        .insertInto('ticketTypes')
        .values({ editionId, name: copy.ticketType })
        .onConflict((conflict) =>
          conflict.columns(['editionId', 'name']).doUpdateSet({ editionId }),
        )
        .returning('id')
        .executeTakeFirstOrThrow()
    : null;
  const version = change.reserve(1) + 1;
  await change.db
    .insertInto('tickets')
    .values({
      id,
      editionId,
      code,
      firstName,
      lastName,
      email,
      company,
      role,
      status,
      note,
      ticketTypeId: type?.id ?? null,
      validFrom: copy.validFrom,
      validUntil: copy.validUntil,
      custom: JSON.stringify(copy.custom),
      statusSince: at,
      createdAt: at,
      position: version,
      version,
    })
    .execute();
}

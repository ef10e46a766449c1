// A stop is a cancellation, a replaced code or a revoked badge. A restore must not lift one, so
// whatever stop another copy of a ticket shows is put back in force, and listed for review.
import { z } from 'zod';
import { loadTicket } from '#server/door/roster/tickets/roster.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { derivedTicketCode, newRecordId, sha256Hex } from '#shared/codes.ts';
import { conceal, withoutKey } from '#shared/concealed.ts';
import { seenFor } from '#shared/edit-order.ts';
import { TICKET_STATUSES, type RosterTicket, type TicketStatus } from '#shared/roster.ts';
import { applyBadge } from './apply-badge.ts';
import { applyEdit } from './apply-edit.ts';
import { settleTicket } from './conflicts.ts';
import { hold } from './held.ts';
import { NO_STATION, type UploadScope } from './upload-scope.ts';

/** A stored format. Each says what it takes to lift the stop again. */
export const stopSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('cancellation'), status: z.enum(TICKET_STATUSES) }),
  z.object({ type: z.literal('reissue'), code: z.string() }),
  z.object({ type: z.literal('revoke-badge'), codes: z.array(z.string()) }),
]);
export type Stop = z.infer<typeof stopSchema>;

/** What the copy has stopped, and the hub's own ticket has not. */
export function stopsIn(own: RosterTicket, copy: RosterTicket, badgeKey: string): Stop[] {
  const stops: Stop[] = [];
  if (copy.status === 'cancelled' && own.status !== 'cancelled')
    stops.push({ type: 'cancellation', status: own.status });
  const hash = conceal(withoutKey({ badgeKey }), own.code);
  if ([own.code, hash].some((code) => copy.revokedCodes.includes(code)))
    stops.push({ type: 'reissue', code: own.code });
  const codes = copy.badges
    .filter(({ revoked }) => revoked)
    .map(({ code }) => code)
    .filter((code) => !own.badges.some((badge) => badge.code === code && badge.revoked));
  if (codes.length > 0) stops.push({ type: 'revoke-badge', codes });
  return stops;
}

/** The last restore, until the hub's owner has checked it. */
export async function openRestoreId(db: Db): Promise<string | undefined> {
  const setting = db.selectFrom('hubSettings').select('value').where('name', '=', 'open-restore');
  return (await setting.executeTakeFirst())?.value;
}

/**
 * Returns whether the copy showed any stop. With no restore open, a station's word alone cancels
 * nothing, and the copy is held instead.
 */
export async function meetCopy(
  scope: UploadScope,
  own: RosterTicket,
  copy: RosterTicket,
  restoreId: string | undefined,
): Promise<boolean> {
  const stops = stopsIn(own, copy, scope.rules.badgeKey);
  const held = { ticketId: own.id, at: scope.hub.clock(), sequence: copy.version };
  if (!restoreId) {
    const id = `lost:${copy.id}:${copy.version}`;
    return (
      stops.length > 0 && hold(scope, { ...held, id, reason: 'lost-revocation', record: copy })
    );
  }
  for (const stop of stops) {
    // Once for each restore, so that the next station does not bring back a stop that was lifted.
    const what = stop.type === 'cancellation' ? stop.type : JSON.stringify(stop);
    const id = `stop:${sha256Hex(`${restoreId} ${own.id} ${what}`)}`;
    if (await hold(scope, { ...held, id, reason: 'kept-stop', record: stop }))
      await enforce(scope, own, copy, stop);
  }
  if (own.code === standInCode(scope, own.id) && copy.revokedCodes.length > 0)
    await replaceCode(scope, own, copy);
  return stops.length > 0;
}

export async function enforce(
  scope: UploadScope,
  own: RosterTicket,
  copy: RosterTicket,
  stop: Stop,
): Promise<void> {
  const { hub, change, rules } = scope;
  if (stop.type === 'cancellation') return setStatus(scope, own.id, copy, 'cancelled', null);
  if (stop.type === 'reissue') return replaceCode(scope, own, copy);
  for (const badgeCode of stop.codes) {
    const news = { type: 'revoke-badge', ticketId: own.id, badgeCode, at: hub.clock() } as const;
    await applyBadge(change, rules, news);
  }
}

/** Takes back a stop that a restore kept in force. */
export async function lift(
  scope: UploadScope,
  ticketId: string,
  stop: Stop,
  operatorId: number | null,
): Promise<void> {
  const { change, rules } = scope;
  const ticket = await loadTicket(change.db, rules, ticketId);
  if (stop.type === 'cancellation') {
    if (ticket.status === 'cancelled')
      await setStatus(scope, ticketId, ticket, stop.status, operatorId);
  } else if (stop.type === 'reissue') {
    await setCode(scope, ticket, stop.code, []);
  } else {
    const badges = change.db.updateTable('badges').where('code', 'in', stop.codes);
    await badges.set({ revokedAt: null, revokedIn: null }).execute();
    await settleTicket(change, rules, ticketId);
  }
}

/** It replaces the edits that `seenAs` shows, even if their desks send them again later. */
function setStatus(
  scope: UploadScope,
  ticketId: string,
  seenAs: RosterTicket,
  status: TicketStatus,
  operatorId: number | null,
): Promise<void> {
  const changes = { status };
  return applyEdit(
    { ...scope, station: NO_STATION },
    {
      type: 'edit',
      id: newRecordId(),
      at: scope.hub.clock(),
      operatorId,
      ticketId,
      purpose: 'correction',
      changes,
      seen: seenFor(seenAs.edits ?? [], changes),
      statusWas: seenAs.status,
    },
  );
}

/** A code that nobody holds, until a desk tells the real one. */
const standInCode = ({ hub }: UploadScope, ticketId: string): string =>
  derivedTicketCode(Buffer.from(hub.tokenSecret).toString('hex'), `${ticketId} stopped`);

async function replaceCode(
  scope: UploadScope,
  own: RosterTicket,
  copy: RosterTicket,
): Promise<void> {
  // A door or a kiosk knows that a code was replaced, but holds only hashes.
  const isHidden = scope.station.stationKind !== 'desk';
  const holder = await holderOf(scope, [copy.code]);
  const code = isHidden || (holder && holder !== own.id) ? standInCode(scope, own.id) : copy.code;
  if (code !== own.code) await setCode(scope, own, code, isHidden ? [] : copy.revokedCodes);
}

/** The ticket that has, or had, one of these codes. */
export async function holderOf(
  { change: { db }, rules: { editionId } }: UploadScope,
  codes: string[],
): Promise<string | undefined> {
  const former = db.selectFrom('revokedCodes').select('ticketId as id');
  const holder = await db
    .selectFrom('tickets')
    .select('id')
    .where('editionId', '=', editionId)
    .where('code', 'in', codes)
    .unionAll(former.where('editionId', '=', editionId).where('code', 'in', codes))
    .executeTakeFirst();
  return holder?.id;
}

async function setCode(
  scope: UploadScope,
  ticket: RosterTicket,
  code: string,
  older: string[],
): Promise<void> {
  const { change, rules } = scope;
  const { editionId } = rules;
  await revokeCodes(scope, ticket.id, [ticket.code, ...older]);
  await change.db
    .deleteFrom('revokedCodes')
    .where((eb) => eb.and({ editionId, code }))
    .execute();
  await change.db.updateTable('tickets').set({ code }).where('id', '=', ticket.id).execute();
  await settleTicket(change, rules, ticket.id);
}

export async function revokeCodes(
  { hub, change, rules: { editionId } }: UploadScope,
  ticketId: string,
  codes: string[],
): Promise<void> {
  for (const code of codes) {
    await change.db
      .insertInto('revokedCodes')
      .values({ editionId, code, ticketId, revokedAt: hub.clock() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

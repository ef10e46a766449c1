// A pass is an ordinary ticket that a stand has named. One that is cancelled frees its place.
import { mailTickets } from '#server/app/enrolment/ticket-mail.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeOnHub } from '#server/door/roster/tickets/edit.ts';
import { passagesOf } from '#server/door/roster/tickets/records.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { newTicketCode, newTicketId } from '#shared/codes.ts';
import { passInput } from '#shared/expo.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';
import { changeStand, type StandRef } from './access.ts';
import { spendAddition } from './team.ts';

export interface Pass {
  ticketId: string;
  name: string;
  email: string;
  used: boolean;
}

export async function passesOf(db: Db, standId: number): Promise<Pass[]> {
  const rows = await db
    .selectFrom('standPasses')
    .innerJoin('tickets', 'tickets.id', 'standPasses.ticketId')
    .select(['ticketId', 'firstName', 'lastName', 'email'])
    .where('standId', '=', standId)
    .where('status', '!=', 'cancelled')
    .orderBy('position')
    .execute();
  if (rows.length === 0) return [];
  const passages = await passagesOf(
    db,
    rows.map(({ ticketId }) => ticketId),
  );
  return rows.map((row) => ({
    ticketId: row.ticketId,
    name: fullName(row),
    email: row.email ?? '',
    used: passages.get(row.ticketId)?.some(({ undone }) => !undone) ?? false,
  }));
}

/** How many passes each stand has named. */
export async function passCounts(db: Db, editionId: number): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom('stands')
    .innerJoin('standPasses', 'standPasses.standId', 'stands.id')
    .innerJoin('tickets', 'tickets.id', 'standPasses.ticketId')
    .select(({ fn }) => ['standId', fn.countAll<number>().as('named')])
    .where('stands.editionId', '=', editionId)
    .where('status', '!=', 'cancelled')
    .groupBy('standId')
    .execute();
  return new Map(rows.map(({ standId, named }) => [standId, named]));
}

export async function namePass(
  hub: Hub,
  viewer: AccountViewer,
  request: StandRef & { input: unknown },
): Promise<string> {
  const { editionId, standId } = request;
  await spendAddition(hub, viewer, request);
  const holder = parseOrRefuse(passInput, request.input);
  return changeStand(hub, viewer, request, async ({ db, reserve }, stand) => {
    const passes = await passesOf(db, standId);
    if (passes.some(({ email }) => email.toLowerCase() === holder.email))
      throw new Refusal('error.pass_already_named', { email: holder.email });
    if (passes.length >= stand.passQuota) throw new Refusal('error.no_passes_left');
    const id = newTicketId();
    const version = reserve(1) + 1;
    await db
      .insertInto('tickets')
      .values({
        ...holder,
        id,
        editionId,
        role: holder.role || null,
        company: stand.name,
        ticketTypeId: stand.passTypeId,
        code: newTicketCode(),
        status: 'valid',
        createdAt: hub.clock(),
        statusSince: hub.clock(),
        custom: '{}',
        position: version,
        version,
      })
      .execute();
    await db.insertInto('standPasses').values({ ticketId: id, standId }).execute();
    await mailTickets(hub, db, editionId, [id], `added:${editionId}`);
    return id;
  });
}

export function withdrawPass(
  hub: Hub,
  viewer: AccountViewer,
  request: StandRef & { ticketId: string },
): Promise<void> {
  const { editionId, standId, ticketId } = request;
  return changeStand(hub, viewer, request, async (change) => {
    const pass = (await passesOf(change.db, standId)).find((each) => each.ticketId === ticketId);
    if (!pass) throw new Refusal('error.unknown_ticket');
    if (pass.used) throw new Refusal('error.pass_used');
    const edit = { ticketId, purpose: 'correction', changes: { status: 'cancelled' } } as const;
    await changeOnHub(change, await loadEditionRules(change.db, editionId), edit, {
      hub,
      viewer,
    });
    await change.db.deleteFrom('standPasses').where('ticketId', '=', ticketId).execute();
  });
}

import { z } from 'zod';
import { applyOperation } from '#server/door/roster/check-in/apply-operation.ts';
import { hasLostRevocation, restoreTicket } from '#server/door/roster/check-in/lost-records.ts';
import type { UploadScope } from '#server/door/roster/check-in/upload-scope.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { loadTickets } from '#server/door/roster/tickets/roster.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import type { Verdict } from '#shared/admission/verdicts.ts';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { operationSchema } from '#shared/operations.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import type { HoldReason } from '#shared/review.ts';
import { fullName, rosterTicketSchema, type StationKind } from '#shared/roster.ts';
import { toIso } from '#shared/time.ts';
import { recordDecision, type Listing } from './decisions.ts';

export interface HeldRecord {
  id: string;
  reason: HoldReason;
  station: string;
  at: string;
  /** An operation's type, or `ticket` for a station's copy of one. */
  type: string;
  verdict: Verdict | null;
  name: string | null;
}

type Row = Tables['heldRecords'] & { station: string; stationKind: StationKind };

const isCopy = (reason: HoldReason): boolean => reason.startsWith('lost-');

/** In the order in which each station made them, which is the order in which to apply them. */
async function undecided(db: Db, editionId: number, ids?: string[]): Promise<Listing<Row>> {
  const open = db
    .selectFrom('heldRecords')
    .leftJoin('reviews', (join) =>
      join
        .onRef('reviews.editionId', '=', 'heldRecords.editionId')
        .onRef('subject', '=', 'heldRecords.id'),
    )
    .where('heldRecords.editionId', '=', editionId)
    .where('decision', 'is', null)
    .$if(ids !== undefined, (query) => query.where('heldRecords.id', 'in', ids ?? []));
  const { total } = await open
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const items = await open
    .innerJoin('stations', 'stations.id', 'heldRecords.stationId')
    .selectAll('heldRecords')
    .select(['stations.name as station', 'stations.kind as stationKind'])
    .orderBy('stationId')
    .orderBy('sequence')
    .limit(LIMITS.reviewPage)
    .execute();
  return { items, total };
}

export async function listHeld({ db }: Hub, editionId: number): Promise<Listing<HeldRecord>> {
  const { items: rows, total } = await undecided(db, editionId);
  const ids = rows.flatMap(({ ticketId }) => ticketId ?? []);
  const tickets = await loadTickets(db, await loadEditionRules(db, editionId), ids);

  const items = rows.flatMap(({ id, reason, station, at, ticketId, record }): HeldRecord[] => {
    const common = { id, reason, station, at: toIso(at), verdict: null };
    const ticket = tickets.find((known) => known.id === ticketId);
    if (isCopy(reason)) {
      const copy = rosterTicketSchema.parse(JSON.parse(record));
      // The station that revoked it may have sent its own record of that since.
      if (ticket && !hasLostRevocation(ticket, copy)) return [];
      return [{ ...common, type: 'ticket', name: fullName(copy) }];
    }
    const operation = operationSchema.parse(JSON.parse(record));
    const person = operation.type === 'register' ? operation.walkIn : ticket;
    const verdict = operation.type === 'scan' ? operation.verdict : null;
    return [{ ...common, type: operation.type, verdict, name: person ? fullName(person) : null }];
  });
  return { items, total: total - (rows.length - items.length) };
}

const idsSchema = z.array(text(LIMITS.name)).min(1).max(LIMITS.reviewPage);

/** All of them or none. The records stay stored whatever is decided. */
export async function decideHeld(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  input: { ids: string[]; apply: boolean },
): Promise<void> {
  const ids = parseOrRefuse(idsSchema, input.ids);
  await changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    const { items } = await undecided(change.db, editionId, ids);
    if (items.length === 0) throw new Refusal('error.already_reviewed');
    for (const held of items) {
      await (input.apply ? apply : discard)({ hub, change, rules, station: held }, held);
      const decision = input.apply ? 'applied' : 'discarded';
      // An applied scan may turn out to be a conflict, whose review goes by the same id.
      if (input.apply && !isCopy(held.reason)) continue;
      await recordDecision(change.db, viewer, {
        editionId,
        subject: held.id,
        decision,
        at: hub.clock(),
      });
    }
    change.reserve(1);
  });
}

async function apply(scope: UploadScope, { id, editionId, reason, record }: Row): Promise<void> {
  if (isCopy(reason)) return restoreTicket(scope, rosterTicketSchema.parse(JSON.parse(record)));
  const operation = operationSchema.parse(JSON.parse(record));
  if (reason === 'after-rehearsal') delete operation.rehearsalId;
  // If its ticket is still unknown it is held again, for that reason.
  await scope.change.db
    .deleteFrom('heldRecords')
    .where('editionId', '=', editionId)
    .where('id', '=', id)
    .execute();
  await applyOperation(scope, operation);
}

/** The hub may be holding a ticket for the scan, which is now not to count. */
async function discard(scope: UploadScope, { reason, record }: Row): Promise<void> {
  const operation = isCopy(reason) ? null : operationSchema.parse(JSON.parse(record));
  if (operation?.type !== 'scan' || reason !== 'revoked-station') return;
  const { id, sequence, at, operatorId, code, checkpointId, direction } = operation;
  await applyOperation(scope, {
    type: 'abandon',
    id,
    sequence,
    at,
    operatorId,
    code,
    checkpointId,
    direction,
  });
}

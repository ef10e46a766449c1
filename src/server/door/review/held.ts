import { z } from 'zod';
import { requireOwner } from '#server/core/accounts/owner.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { applyOperation } from '#server/door/roster/check-in/apply-operation.ts';
import { releaseHeld, undecidedRecords, type HeldRow } from '#server/door/roster/check-in/held.ts';
import { restoreTicket } from '#server/door/roster/check-in/lost-records.ts';
import { lift, stopSchema, stopsIn } from '#server/door/roster/check-in/stops.ts';
import type { UploadScope } from '#server/door/roster/check-in/upload-scope.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { changeOnHub } from '#server/door/roster/tickets/edit.ts';
import { loadTickets } from '#server/door/roster/tickets/roster.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import type { Verdict } from '#shared/admission/verdicts.ts';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { operationSchema, type OperationOf } from '#shared/operations.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import type { HoldReason } from '#shared/review.ts';
import { fullName, rosterTicketSchema, type StationSetup } from '#shared/roster.ts';
import { fieldsOf, valueIn, type TicketChanges } from '#shared/ticket-changes.ts';
import { toIso } from '#shared/time.ts';
import { recordDecision, type Listing } from './decisions.ts';

export interface HeldChange {
  field: string;
  /** A ticket type's name, an instant, `true` or `false`, or the field's own text. */
  value: string | null;
}

export interface HeldRecord {
  id: string;
  reason: HoldReason;
  /** Null for the hub itself, or a browser. */
  station: string | null;
  at: string;
  /** An operation's type, a stop's, or `ticket` for a station's copy of one. */
  type: string;
  verdict: Verdict | null;
  name: string | null;
  place: string | null;
  changes: HeldChange[];
}

const isCopy = (reason: HoldReason): boolean => reason.startsWith('lost-');

async function undecided(db: Db, editionId: number): Promise<Listing<HeldRow>> {
  const open = undecidedRecords(db, editionId);
  const { total } = await open
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return { items: await open.limit(LIMITS.reviewPage).execute(), total };
}

const describe = (changes: TicketChanges, types: StationSetup['ticketTypes']): HeldChange[] =>
  fieldsOf(changes).map((field) => {
    const value = valueIn(changes, field) ?? null;
    if (field === 'ticketTypeId')
      return { field, value: types.find(({ id }) => id === value)?.name ?? null };
    return { field, value: typeof value === 'number' ? toIso(value) : (value?.toString() ?? null) };
  });

export async function listHeld({ db }: Hub, editionId: number): Promise<Listing<HeldRecord>> {
  const { items: rows, total } = await undecided(db, editionId);
  const ids = rows.flatMap(({ ticketId }) => ticketId ?? []);
  const rules = await loadEditionRules(db, editionId);
  const tickets = await loadTickets(db, rules, ids);

  const items = rows.flatMap(({ id, reason, station, at, ticketId, record }): HeldRecord[] => {
    const common = { id, reason, station, at: toIso(at), verdict: null, place: null, changes: [] };
    const ticket = tickets.find((known) => known.id === ticketId);
    if (reason === 'kept-stop') {
      const { type } = stopSchema.parse(JSON.parse(record));
      return [{ ...common, type, name: ticket ? fullName(ticket) : null }];
    }
    if (isCopy(reason)) {
      const copy = rosterTicketSchema.parse(JSON.parse(record));
      // The station that revoked it may have sent its own record of that since.
      if (ticket && stopsIn(ticket, copy, rules.badgeKey).length === 0) return [];
      return [{ ...common, type: 'ticket', name: fullName(copy) }];
    }
    const operation = operationSchema.parse(JSON.parse(record));
    const person = operation.type === 'register' ? operation.walkIn : ticket;
    return [
      {
        ...common,
        type: operation.type,
        name: person ? fullName(person) : null,
        ...(operation.type === 'scan' && {
          verdict: operation.verdict,
          place: operation.place?.name ?? null,
        }),
        ...(operation.type === 'edit' && {
          changes: describe(operation.changes, rules.ticketTypes),
        }),
      },
    ];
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
    const items = await undecidedRecords(change.db, editionId).where('id', 'in', ids).execute();
    if (items.length === 0) throw new Refusal('error.already_reviewed');
    for (const held of items) {
      const scope = { hub, change, rules, station: held };
      await (input.apply ? apply(scope, viewer, held) : discard(scope, viewer, held));
      // An operation is held under its own id, by which a conflict's review may come to go.
      if (input.apply && !held.id.includes(':')) continue;
      await recordDecision(change.db, viewer, {
        editionId,
        subject: held.id,
        decision: input.apply ? 'applied' : 'discarded',
        at: hub.clock(),
      });
    }
    change.reserve(1);
  });
}

async function apply(scope: UploadScope, viewer: Viewer, held: HeldRow): Promise<void> {
  const { hub, change, rules } = scope;
  const { reason, record } = held;
  if (reason === 'kept-stop') return;
  if (isCopy(reason)) return restoreTicket(scope, rosterTicketSchema.parse(JSON.parse(record)));
  const operation = operationSchema.parse(JSON.parse(record));
  if (reason === 'overtaken' && operation.type === 'edit')
    return changeOnHub(change, rules, { ...operation, purpose: 'correction' }, { hub, viewer });
  if (reason === 'after-rehearsal') delete operation.rehearsalId;
  if (reason === 'unknown-checkpoint' && operation.type === 'scan')
    operation.checkpointId = await checkpointAgain(scope, operation);
  if (reason === 'unknown-type' && operation.type === 'edit') delete operation.changes.ticketTypeId;
  if (reason === 'unknown-type' && operation.type === 'register')
    operation.walkIn.ticketTypeId = null;
  // If something else stands in its way it is held again, for that reason.
  await releaseHeld(scope, held.id);
  const vouched =
    reason === 'not-allowed' ||
    reason === 'unknown-operator' ||
    (reason === 'unknown-type' && operation.type === 'register');
  await applyOperation({ ...scope, vouched }, operation);
}

/** The one of that name. If there is none it is made again, closed, since its rules are lost. */
async function checkpointAgain(
  { hub, change, rules }: UploadScope,
  { place, checkpointId }: OperationOf<'scan'>,
): Promise<number> {
  const lost = place ?? ({ name: `#${checkpointId}`, kind: 'door', policy: 'unlimited' } as const);
  const known = rules.checkpoints.find(
    ({ name }) => name.toLowerCase() === lost.name.toLowerCase(),
  );
  if (known) return known.id;
  const { id } = await change.db
    .insertInto('checkpoints')
    .values({ ...lost, editionId: rules.editionId, closesAt: hub.clock() })
    .returning('id')
    .executeTakeFirstOrThrow();
  rules.checkpoints = (await loadEditionRules(change.db, rules.editionId)).checkpoints;
  return id;
}

async function discard(scope: UploadScope, viewer: Viewer, held: HeldRow): Promise<void> {
  const { reason, record, ticketId } = held;
  if (reason === 'kept-stop' && ticketId) {
    await requireOwner(scope.change.db, viewer);
    const operatorId = viewer.kind === 'account' ? viewer.accountId : null;
    return lift(scope, ticketId, stopSchema.parse(JSON.parse(record)), operatorId);
  }
  // The hub may be holding a ticket for the scan, which is now not to count.
  const operation = isCopy(reason) ? null : operationSchema.parse(JSON.parse(record));
  if (operation?.type === 'scan' && reason !== 'after-rehearsal')
    await applyOperation(scope, { ...operation, type: 'abandon' });
}

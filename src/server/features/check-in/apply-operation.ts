// Each operation is checked in full before anything is written, so that a refusal leaves nothing
// behind in the transaction that its batch shares.
import { rolesOfAccount } from '#server/features/accounts/accounts.ts';
import type { EditionRules } from '#server/features/sites/editions.ts';
import type { RosterChange } from '#server/features/tickets/changes.ts';
import { loadTicket } from '#server/features/tickets/roster.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { StationViewer } from '#server/platform/viewer.ts';
import { mayUndo, type Operator } from '#shared/admission/undo.ts';
import { letsThrough } from '#shared/admission/verdicts.ts';
import { ticketIdOfBadge } from '#shared/codes.ts';
import type { Operation, OperationOf } from '#shared/operations.ts';
import { Refusal } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import { checkpointOf } from '#shared/roster.ts';
import { markConflicts } from './conflicts.ts';

interface Scope {
  change: RosterChange;
  rules: EditionRules;
  station: StationViewer;
}

export async function applyOperation(scope: Scope, operation: Operation): Promise<void> {
  const { change, rules } = scope;
  if ('ticketId' in operation && operation.ticketId !== null) {
    await loadTicket(change.db, rules, operation.ticketId);
  }
  switch (operation.type) {
    case 'scan':
    case 'abandon':
      return applyOutcome(scope, operation);
    case 'undo':
      return undoScan(change, rules, {
        ...operation,
        operator: await operatorOf(scope, operation),
      });
    case 'print-badge':
    case 'revoke-badge':
      return applyBadge(change, rules, operation);
  }
}

/** Nobody is signed in at a kiosk, whatever it claims. */
async function operatorOf(
  { change, rules, station }: Scope,
  { operatorId }: Operation,
): Promise<Operator> {
  if (operatorId === null || station.stationKind === 'kiosk')
    throw new Refusal('error.access_denied');
  return { id: operatorId, roles: await rolesOfAccount(change.db, operatorId, rules.editionId) };
}

/** What the station showed is what happened: it replaces the hub's provisional verdict. */
async function applyOutcome(
  scope: Scope,
  operation: OperationOf<'scan' | 'abandon'>,
): Promise<void> {
  const { change, rules, station } = scope;
  const { id, at, code, direction, operatorId } = operation;
  const { ticketId, verdict, overrideReason } =
    operation.type === 'scan' ? operation : { ticketId: null, verdict: null, overrideReason: null };
  const checkpoint = checkpointOf(rules, operation.checkpointId);
  if (letsThrough(verdict) && ticketId === null) throw new Refusal('error.unknown_ticket');
  if (overrideReason !== null && !can((await operatorOf(scope, operation)).roles, 'supervise')) {
    throw new Refusal('error.access_denied');
  }
  const stored = await change.db
    .selectFrom('scans')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (stored && stored.stationId !== station.stationId) throw new Refusal('error.scan_id_taken');
  if (stored?.provisional === 0) return;

  const outcome = {
    checkpointId: checkpoint.id,
    operatorId,
    ticketId,
    code,
    direction,
    verdict,
    overrideReason,
    at,
    provisional: 0,
    conflict: 0,
  } as const;
  await change.db
    .insertInto('scans')
    .values({ id, editionId: rules.editionId, stationId: station.stationId, ...outcome })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(outcome))
    .execute();

  const passed = [stored, outcome].flatMap((scan) =>
    scan?.ticketId && letsThrough(scan.verdict) ? [scan.ticketId] : [],
  );
  for (const affected of new Set(passed)) {
    await markConflicts(change.db, rules, affected);
    await change.touch(affected);
  }
}

interface Undo extends Pick<OperationOf<'undo'>, 'ticketId' | 'scan' | 'at'> {
  operator: Operator;
}

/** Frees the ticket and revokes the badge printed for that scan. The scan itself stays, marked. */
export async function undoScan(
  { db, touch }: RosterChange,
  rules: EditionRules,
  undo: Undo,
): Promise<void> {
  const { ticketId, operator, at } = undo;
  const { scanId } = undo.scan;
  // The hub's own record of the scan is trusted over the undo's account of it.
  const scan = (await storedScan(db, scanId)) ?? undo.scan;
  if (!mayUndo(operator, scan, at)) throw new Refusal('error.cannot_undo');
  await db
    .insertInto('undos')
    .values({ scanId, ticketId, operatorId: operator.id, at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await markConflicts(db, rules, ticketId);
  await touch(ticketId);
}

const storedScan = (
  db: Db,
  id: string,
): Promise<{ at: number; operatorId: number | null } | undefined> =>
  db.selectFrom('scans').select(['at', 'operatorId']).where('id', '=', id).executeTakeFirst();

type BadgeNews = Pick<OperationOf<'revoke-badge'>, 'ticketId' | 'badgeCode' | 'at'> &
  ({ type: 'print-badge'; scanId: string | null } | { type: 'revoke-badge' });

export async function applyBadge(
  change: RosterChange,
  rules: EditionRules,
  operation: BadgeNews,
): Promise<void> {
  const { badgeCode: code, ticketId, at } = operation;
  if (ticketIdOfBadge(rules.badgeKey, code) !== ticketId) {
    throw new Refusal('error.invalid_input', { field: 'badgeCode' });
  }
  const facts =
    operation.type === 'print-badge'
      ? { printedAt: at, scanId: operation.scanId }
      : { revokedAt: at };
  await change.db
    .insertInto('badges')
    .values({ code, ticketId, ...facts })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(facts))
    .execute();
  await change.touch(ticketId);
}

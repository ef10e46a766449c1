// A desk in a browser has no station behind it, so the hub does the station's part.
import { z } from 'zod';
import {
  loadEditionRules,
  registrationCheckpoint,
  type EditionRules,
} from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { findByCodes, loadTicket } from '#server/door/roster/tickets/roster.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import {
  requireAccount,
  requirePermission,
  rolesIn,
  type Viewer,
} from '#server/platform/viewer.ts';
import { suggest } from '#shared/admission/identify.ts';
import { decidePrintOnly } from '#shared/admission/print-only.ts';
import type { Operator } from '#shared/admission/undo.ts';
import { badgeContent, type BadgeContent } from '#shared/badge/content.ts';
import {
  directionOf,
  isCounted,
  readingsSchema,
  toDeskSetup,
  scanRequestSchema,
  toRecentScan,
  toScanResult,
  undoRequestSchema,
} from '#shared/desk.ts';
import type {
  Attendance,
  DeskSetup,
  RecentScan,
  ScanRequest,
  ScanResult,
  UndoRequest,
} from '#shared/desk.ts';
import { recordId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { AUTO_PRINT_MODES, shouldPrint } from '#shared/printing.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { checkpointOf, fullName } from '#shared/roster.ts';
import { candidateCodes } from '#shared/scanning/candidates.ts';
import { admit, present, type Admission } from './admit.ts';
import { mintBadge } from './browser-badges.ts';
import { occupancyOf, standingScans } from './presence.ts';
import { undoScan } from './undo.ts';

export interface BrowserScanResult extends ScanResult {
  /** The badge to print for this scan. */
  badge: BadgeContent | null;
}

function deskOperator(viewer: Viewer, editionId: number): Operator {
  return { id: requireAccount(viewer).accountId, roles: rolesIn(viewer, editionId) };
}

export async function deskScan(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  input: { scanId: string; overrideReason?: string | null; autoPrint?: string | null },
): Promise<BrowserScanResult> {
  const operator = deskOperator(viewer, editionId);
  if (input.overrideReason) requirePermission(viewer, editionId, 'supervise');
  const scanId = parseOrRefuse(recordId, input.scanId);
  const autoPrint = parseOrRefuse(z.enum(AUTO_PRINT_MODES), input.autoPrint ?? 'never');
  const request = parseOrRefuse(scanRequestSchema, input);
  return changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    const now = hub.clock();
    const checkpoint = checkpointOf(
      rules,
      request.checkpointId ?? registrationCheckpoint(rules).id,
    );
    const printsOnly = request.mode === 'print-only';
    const admission = printsOnly
      ? await checkForPrinting(change.db, rules, request)
      : await admit(change, rules, {
          scanId,
          request,
          checkpointId: checkpoint.id,
          direction: directionOf(request),
          at: now,
          stationKind: 'desk',
          stationId: null,
          operatorId: operator.id,
        });
    const { decision, shown } = admission;
    let { ticket } = admission;
    if (
      ticket &&
      shown &&
      decision.verdict === 'admitted' &&
      (printsOnly || shouldPrint(autoPrint, { ticket, shown }, checkpoint, request))
    ) {
      await mintBadge(change, rules, ticket, { scanId, at: now });
      ticket = await loadTicket(change.db, rules, ticket.id);
    }
    // Looked up, so that a scan whose answer was lost gets the same badge when it is sent again.
    const printed = ticket?.badges.find((badge) => badge.scanId === scanId && !badge.revoked);
    const guess =
      !ticket && 'readings' in request
        ? await findByCodes(change.db, rules, candidateCodes(request.readings), suggest)
        : null;
    return {
      ...toScanResult(
        { scanId, decision, ticket, perhaps: guess?.ticket },
        { checkpoints: rules.checkpoints, operator, now },
      ),
      badge: ticket && printed ? badgeContent(rules, ticket, printed.code) : null,
    };
  });
}

async function checkForPrinting(
  db: Db,
  rules: EditionRules,
  request: ScanRequest,
): Promise<Admission> {
  const presented = await present(db, rules, request);
  return { ticket: null, ...presented, decision: decidePrintOnly(presented) };
}

export async function deskSetup(hub: Hub, editionId: number): Promise<DeskSetup> {
  const rules = await loadEditionRules(hub.db, editionId);
  const counted = rules.checkpoints.filter(isCounted);
  const occupancy = await occupancyOf(hub.db, { ...rules, checkpoints: counted }, hub.clock());
  return toDeskSetup(
    { ...rules, checkpointId: registrationCheckpoint(rules).id },
    (id) => occupancy.get(id) ?? 0,
  );
}

export async function deskUndo(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  input: UndoRequest,
): Promise<void> {
  const operator = deskOperator(viewer, editionId);
  const { ticketId, scanId } = parseOrRefuse(undoRequestSchema, input);
  await changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    const { passages } = await loadTicket(change.db, rules, ticketId);
    const scan = passages.find((passage) => passage.scanId === scanId);
    if (!scan) throw new Refusal('error.unknown_scan');
    await undoScan(change, rules, {
      ticketId,
      scan,
      operator,
      at: hub.clock(),
      rehearsalId: rules.rehearsalId ?? undefined,
    });
  });
}

export async function knowsCode(hub: Hub, editionId: number, readings: string[]): Promise<boolean> {
  const candidates = candidateCodes(parseOrRefuse(readingsSchema, readings));
  return (
    (await findByCodes(hub.db, await loadEditionRules(hub.db, editionId), candidates)) !== null
  );
}

/** The viewer's own, newest first. */
export async function recentScans(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
): Promise<RecentScan[]> {
  const operator = deskOperator(viewer, editionId);
  const rows = await hub.db
    .selectFrom('scans')
    .leftJoin('tickets', 'tickets.id', 'scans.ticketId')
    .leftJoin('undos', (join) =>
      join.onRef('undos.scanId', '=', 'scans.id').onRef('undos.ticketId', '=', 'scans.ticketId'),
    )
    .select(['scans.id as scanId', 'scans.at', 'verdict', 'scans.ticketId', 'scans.operatorId'])
    .select(['firstName', 'lastName', 'undos.at as undoneAt'])
    .where('scans.editionId', '=', editionId)
    .where('scans.operatorId', '=', operator.id)
    .orderBy('scans.at', 'desc')
    .limit(LIMITS.recentScans)
    .execute();
  return rows.flatMap(({ verdict, ...row }) => {
    const name = row.ticketId === null ? null : fullName(row);
    return verdict
      ? [
          toRecentScan(
            { ...row, verdict, name, undone: row.undoneAt !== null },
            operator,
            hub.clock(),
          ),
        ]
      : [];
  });
}

export async function attendance(hub: Hub, editionId: number): Promise<Attendance> {
  const { expected } = await hub.db
    .selectFrom('tickets')
    .select((eb) => eb.fn.countAll<number>().as('expected'))
    .where('editionId', '=', editionId)
    .where('status', '=', 'valid')
    .executeTakeFirstOrThrow();
  const { checkedIn } = await standingScans(hub.db)
    .select((eb) => eb.fn.count<number>('ticketId').distinct().as('checkedIn'))
    .where('editionId', '=', editionId)
    .executeTakeFirstOrThrow();
  return { expected, checkedIn };
}

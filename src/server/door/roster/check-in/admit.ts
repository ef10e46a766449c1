import type { EditionRules } from '#server/core/sites/editions.ts';
import type { RosterChange } from '#server/door/roster/tickets/changes.ts';
import { findByCodes, loadTicket, loadTickets } from '#server/door/roster/tickets/roster.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { decide, type Decision, type Shown } from '#shared/admission/decide.ts';
import type { Presented } from '#shared/admission/identify.ts';
import { letsThrough, type Direction } from '#shared/admission/verdicts.ts';
import { overrideOf, type ScanRequest } from '#shared/desk.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkpointOf, type RosterTicket, type StationKind } from '#shared/roster.ts';
import { candidateCodes, unknownCode } from '#shared/scanning/candidates.ts';
import { occupancyOf, storePresences } from './presence.ts';

export interface HubScan {
  scanId: string;
  request: ScanRequest;
  checkpointId: number;
  direction: Direction;
  at: number;
  stationKind: StationKind;
  /** A station has the last word on its scans. With none, the hub's verdict is final. */
  stationId: string | null;
  operatorId: number | null;
}

export interface Admission {
  decision: Decision;
  /** As it stands after the scan. */
  ticket: RosterTicket | null;
  /** Undefined for an unknown code, and for a scan that was sent again. */
  shown?: Shown;
}

/** Decides a scan and records it. The same scan sent again gets the same verdict, recorded once. */
export async function admit(
  { db, touch }: RosterChange,
  rules: EditionRules,
  scan: HubScan,
): Promise<Admission> {
  const { scanId, request, checkpointId, direction, at, stationId, operatorId } = scan;
  const earlier = await replayOf(db, rules, scan);
  if (earlier) return earlier;

  const presented = await present(db, rules, request);
  const overrideReason = overrideOf(request);
  const checkpoint = checkpointOf(rules, checkpointId);
  const counted = checkpoint.capacity === null ? [] : [checkpoint];
  const occupancy = await occupancyOf(db, { ...rules, checkpoints: counted }, at);
  const decision = decide({
    presented,
    checkpoint,
    checkpoints: rules.checkpoints,
    inside: occupancy.get(checkpointId) ?? 0,
    cutOff: false,
    direction,
    at,
    timezone: rules.timezone,
    stationKind: scan.stationKind,
    overridden: overrideReason !== null,
  });
  const ticket = presented?.ticket ?? null;
  await db
    .insertInto('scans')
    .values({
      id: scanId,
      editionId: rules.editionId,
      checkpointId,
      stationId,
      operatorId,
      ticketId: ticket?.id ?? null,
      code: presented ? presented.code : unknownCode(request),
      direction,
      verdict: decision.verdict,
      provisional: stationId === null ? 0 : 1,
      overrideReason,
      rehearsalId: rules.rehearsalId,
      at,
    })
    .execute();
  if (!ticket || !letsThrough(decision.verdict)) return { decision, ticket };
  await touch(ticket.id);
  const passed = await loadTicket(db, rules, ticket.id);
  await storePresences(db, rules, passed);
  return { decision, ticket: passed, shown: presented?.shown };
}

export async function present(
  db: Db,
  rules: EditionRules,
  request: ScanRequest,
): Promise<Presented | null> {
  if ('readings' in request) return findByCodes(db, rules, candidateCodes(request.readings));
  return { ticket: await loadTicket(db, rules, request.ticketId), shown: 'search', code: null };
}

async function replayOf(db: Db, rules: EditionRules, scan: HubScan): Promise<Admission | null> {
  const stored = await db
    .selectFrom('scans')
    .select(['editionId', 'stationId', 'ticketId', 'verdict'])
    .where('id', '=', scan.scanId)
    .executeTakeFirst();
  if (!stored) return null;
  if (stored.editionId !== rules.editionId || stored.stationId !== scan.stationId) {
    throw new Refusal('error.scan_id_taken');
  }
  const [ticket = null] = await loadTickets(db, rules, stored.ticketId ? [stored.ticketId] : []);
  return { decision: { verdict: stored.verdict ?? 'unknown' }, ticket };
}

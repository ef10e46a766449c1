import { decide, type Decision } from '#shared/admission/decide.ts';
import type { Presented } from '#shared/admission/identify.ts';
import { decidePrintOnly } from '#shared/admission/print-only.ts';
import { newRecordId, ticketIdOfBadge } from '#shared/codes.ts';
import { directionOf, overrideOf, type ScanRequest } from '#shared/desk.ts';
import { shouldPrint, type AutoPrint } from '#shared/printing.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkpointOf, type RosterTicket, type StationKind } from '#shared/roster.ts';
import { candidateCodes, unknownCode } from '#shared/scanning/candidates.ts';
import { toIso, type Clock } from '#shared/time.ts';
import type { Badges } from './badges.ts';
import type { StationDatabase } from './database.ts';
import type { HubClient, Reservation } from './hub-client.ts';
import type { Journal, LoggedScan } from './journal.ts';
import { standIn } from './overlay.ts';
import type { RosterCopy } from './roster-copy.ts';
import type { Sync } from './sync.ts';

export interface ScanOutcome {
  scanId: string;
  decision: Decision;
  ticket: RosterTicket | null;
  jobId: string | null;
}

export interface ScanningParts {
  database: StationDatabase;
  journal: Journal;
  roster: RosterCopy;
  badges: Badges;
  hub: HubClient;
  sync: Sync;
  kind: StationKind;
  /** The hub's time, as near as it is known. */
  clock: Clock;
  /** How long a person at the desk waits for the hub before the station decides alone. */
  hubPatienceMs: number;
  autoPrint(): AutoPrint;
}

/**
 * Takes one scan from the reader to the disk: log it, ask the hub, decide, and commit the outcome
 * with its print job. Only then may it be shown, so whatever was shown survives a crash.
 */
export async function takeScan(
  parts: ScanningParts,
  request: ScanRequest,
  operatorId: number | null,
): Promise<ScanOutcome> {
  if (request.mode === 'print-only') return printOnly(parts, request, operatorId);
  const { database, journal, roster, badges } = parts;
  const setup = roster.setup();
  const checkpoint = checkpointOf(setup, request.checkpointId ?? setup.checkpointId);
  const overrideReason = overrideOf(request);
  const known = present(roster, request);
  const scan: LoggedScan = {
    id: newRecordId(),
    at: parts.clock(),
    operatorId,
    rehearsalId: setup.rehearsalId ?? undefined,
    code: known ? known.code : unknownCode(request),
    checkpointId: checkpoint.id,
    direction: directionOf(request),
  };
  journal.logScan(scan);

  // With unsent work on this ticket the hub knows less than we do, and an override needs no opinion.
  const alone = overrideReason !== null || (known !== null && journal.hasUnsent(known.ticket.id));
  const answer = alone ? null : await askHub(parts, scan, request);

  return database.commit(() => {
    if (answer?.ticket) roster.put(answer.ticket);
    const presented = present(roster, request) ?? takeOnTrust(parts, request);
    const ticket = presented?.ticket ?? null;
    const decision = judge(parts, request, presented, {
      ...scan,
      full: answer?.verdict === 'full',
    });
    const { verdict } = decision;
    const code = presented ? presented.code : scan.code;
    journal.record({
      type: 'scan',
      ...scan,
      code,
      ticketId: ticket?.id ?? null,
      verdict,
      overrideReason,
    });
    if (!presented) return { scanId: scan.id, decision, ticket, jobId: null };

    const prints =
      verdict === 'admitted' && shouldPrint(parts.autoPrint(), presented, checkpoint, request);
    const jobId = prints ? badges.issue(presented.ticket, { scanId: scan.id, operatorId }) : null;
    roster.recount(presented.ticket.id);
    return { scanId: scan.id, decision, ticket: roster.require(presented.ticket.id), jobId };
  });
}

/** What a scan would be told now, by this station's roster alone. Nothing is recorded. */
export function previewScan(
  parts: ScanningParts,
  request: ScanRequest,
): Pick<ScanOutcome, 'decision' | 'ticket'> {
  const presented = present(parts.roster, request);
  const decision =
    request.mode === 'print-only'
      ? decidePrintOnly(presented)
      : judge(parts, request, presented, { at: parts.clock(), full: false });
  return { decision, ticket: presented?.ticket ?? null };
}

function printOnly(
  parts: ScanningParts,
  request: ScanRequest,
  operatorId: number | null,
): ScanOutcome {
  const { decision, ticket } = previewScan(parts, request);
  const outcome = { scanId: newRecordId(), decision, ticket, jobId: null };
  if (!ticket || decision.verdict !== 'admitted') return outcome;
  const jobId = parts.badges.issue(ticket, { scanId: null, operatorId });
  return { ...outcome, ticket: parts.roster.require(ticket.id), jobId };
}

const present = (roster: RosterCopy, request: ScanRequest): Presented | null =>
  'readings' in request
    ? roster.identify(request.readings)
    : { ticket: roster.require(request.ticketId), shown: 'search', code: null };

/** A cut-off door has never heard of this morning's walk-ins, but it can tell a genuine badge. */
function takeOnTrust(
  { roster, sync, kind }: ScanningParts,
  request: ScanRequest,
): Presented | null {
  if (kind !== 'door' || sync.isOnline() || !('readings' in request)) return null;
  const setup = roster.setup();
  const [id] = candidateCodes(request.readings).flatMap(
    (code) => ticketIdOfBadge(setup.badgeKey, code) ?? [],
  );
  if (id) roster.put(standIn(setup, { id }));
  return present(roster, request);
}

function judge(
  { roster, sync, kind }: ScanningParts,
  request: ScanRequest,
  presented: Presented | null,
  { at, full }: { at: number; full: boolean },
): Decision {
  const setup = roster.setup();
  const checkpoint = checkpointOf(setup, request.checkpointId ?? setup.checkpointId);
  const counted = checkpoint.capacity === null ? 0 : roster.inside(checkpoint.id, at);
  return decide({
    presented,
    checkpoint,
    checkpoints: setup.checkpoints,
    // The hub also counts those whom another door is letting in at this instant.
    inside: full ? Infinity : counted,
    direction: directionOf(request),
    at,
    timezone: setup.timezone,
    stationKind: kind,
    cutOff: !sync.isOnline(),
    overridden: overrideOf(request) !== null,
  });
}

/**
 * The hub holds the ticket for this scan, so that no other desk admits it, and answers with the
 * ticket as it now stands. The verdict is always the station's own, from that or from its roster.
 */
async function askHub(
  { hub, sync, hubPatienceMs }: ScanningParts,
  scan: LoggedScan,
  request: ScanRequest,
): Promise<Reservation | null> {
  if (!sync.isOnline()) return null;
  const { id: scanId, at, operatorId, checkpointId, direction } = scan;
  const subject =
    'readings' in request ? { readings: request.readings } : { ticketId: request.ticketId };
  try {
    return await hub.reserveScan(
      { scanId, at: toIso(at), operatorId, checkpointId, direction, ...subject },
      hubPatienceMs,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    sync.markOffline();
    return null;
  }
}

import { decide, type Decision } from '#shared/admission/decide.ts';
import type { Presented } from '#shared/admission/identify.ts';
import { newRecordId } from '#shared/codes.ts';
import type { ScanRequest } from '#shared/desk.ts';
import { shouldPrint, type AutoPrint } from '#shared/printing.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkpointOf, type RosterTicket, type StationKind } from '#shared/roster.ts';
import { unknownCode } from '#shared/scanning/candidates.ts';
import { toIso, type Clock } from '#shared/time.ts';
import type { Badges } from './badges.ts';
import type { StationDatabase } from './database.ts';
import type { HubClient } from './hub-client.ts';
import type { Journal, LoggedScan } from './journal.ts';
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
  const { database, journal, roster, badges } = parts;
  const setup = roster.setup();
  const present = (): Presented | null =>
    'readings' in request
      ? roster.identify(request.readings)
      : { ticket: roster.require(request.ticketId), shown: 'search', code: null };
  const overrideReason = ('ticketId' in request && request.overrideReason) || null;
  const known = present();
  const scan: LoggedScan = {
    id: newRecordId(),
    at: parts.clock(),
    operatorId,
    code: known ? known.code : unknownCode(request),
    checkpointId: setup.checkpointId,
    direction: 'entry',
  };
  journal.logScan(scan);

  // With unsent work on this ticket the hub knows less than we do, and an override needs no opinion.
  const alone = overrideReason !== null || (known !== null && journal.hasUnsent(known.ticket.id));
  const fresh = alone ? null : await askHub(parts, scan, request);

  return database.commit(() => {
    if (fresh) roster.put(fresh);
    const presented = present();
    const ticket = presented?.ticket ?? null;
    const decision = decide({
      presented,
      checkpoint: checkpointOf(setup, scan.checkpointId),
      direction: scan.direction,
      at: scan.at,
      timezone: setup.timezone,
      stationKind: parts.kind,
      overridden: overrideReason !== null,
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

    const prints = verdict === 'admitted' && shouldPrint(parts.autoPrint(), presented);
    const jobId = prints ? badges.issue(presented.ticket, { scanId: scan.id, operatorId }) : null;
    roster.recount(presented.ticket.id);
    return { scanId: scan.id, decision, ticket: roster.require(presented.ticket.id), jobId };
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
): Promise<RosterTicket | null> {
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

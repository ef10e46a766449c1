// What staff do at a station. Everything here works with the hub down.
import { mayUndo, type Operator } from '#shared/admission/undo.ts';
import { overrideOf, toDeskSetup, toRecentScan, toScanResult } from '#shared/desk.ts';
import type {
  DeskOverview,
  RecentScan,
  Rejection,
  ScanRequest,
  ScanResult,
  StationStatus,
  UndoRequest,
} from '#shared/desk.ts';
import { Refusal } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import { fullName } from '#shared/roster.ts';
import { ticketOf } from '#shared/operations.ts';
import { toIso } from '#shared/time.ts';
import { envelope } from './envelope.ts';
import type { Station } from './station.ts';

export async function scanAtDesk(
  station: Station,
  operator: Operator,
  request: ScanRequest,
): Promise<ScanResult | null> {
  if (overrideOf(request) && !can(operator.roles, 'supervise')) {
    throw new Refusal('error.access_denied');
  }
  const outcome = await station.scan(request, operator.id);
  const { checkpoints } = station.roster.setup();
  if (!outcome) return null;
  const guess =
    !outcome.ticket && 'readings' in request ? station.roster.suggest(request.readings) : null;
  return toScanResult(
    { ...outcome, perhaps: guess?.ticket },
    { checkpoints, operator, now: station.clock() },
  );
}

export function undoAtDesk(
  station: Station,
  operator: Operator,
  { ticketId, scanId }: UndoRequest,
): void {
  const { database, journal, roster, badges } = station;
  const passage = roster.require(ticketId).passages.find((known) => known.scanId === scanId);
  if (!passage) throw new Refusal('error.unknown_scan');
  const at = station.clock();
  if (!mayUndo(operator, passage, at)) throw new Refusal('error.cannot_undo');
  database.commit(() => {
    const scan = { scanId, at: passage.at, operatorId: passage.operatorId };
    journal.record({ type: 'undo', ...envelope(station, operator.id), ticketId, scan });
    roster.recount(ticketId);
    badges.cancelRevoked();
  });
  station.repeats.forget();
  station.changed();
}

function recentScans({ journal, roster, clock }: Station, operator: Operator): RecentScan[] {
  return journal.recentScans().map(({ id: scanId, ...scan }) => {
    const ticket = scan.ticketId === null ? undefined : roster.byId(scan.ticketId);
    const undone =
      ticket?.passages.some((passage) => passage.scanId === scanId && passage.undone) ?? false;
    return toRecentScan(
      { ...scan, scanId, name: ticket ? fullName(ticket) : null, undone },
      operator,
      clock(),
    );
  });
}

export const overviewOf = (station: Station, operator: Operator): DeskOverview => ({
  setup: toDeskSetup(station.roster.setup(), (id) => station.roster.inside(id, station.clock())),
  attendance: station.roster.attendance(),
  recentScans: recentScans(station, operator),
  station: statusOf(station),
});

function statusOf({ sync, journal, hubClock }: Station): StationStatus {
  return {
    online: sync.isOnline(),
    revoked: sync.standing() === 'revoked',
    unsent: journal.count('unsent'),
    rejected: journal.count('rejected'),
    rosterProgress: sync.progress(),
    clockOffsetMs: hubClock.offset(),
  };
}

export const rejectionsOf = ({ journal, roster }: Station): Rejection[] =>
  journal.rejections().map(({ operation, rejection: code }) => {
    const ticket = roster.byId(ticketOf(operation) ?? '');
    const { id, type, at } = operation;
    return { id, type, at: toIso(at), name: ticket ? fullName(ticket) : null, code };
  });

// What staff do at a station. Everything here works with the hub down.
import { drawBadge } from '#badge/draw.ts';
import { toDataUrl } from '#badge/png.ts';
import type { PrintJob } from '#main/printing/job-store.ts';
import { mayUndo, type Operator } from '#shared/admission/undo.ts';
import { currentBadge, testBadge, type BadgeContent } from '#shared/badge/content.ts';
import { newRecordId } from '#shared/codes.ts';
import { toRecentScan, toScanResult } from '#shared/desk.ts';
import type {
  DeskOverview,
  RecentScan,
  ScanRequest,
  ScanResult,
  StationStatus,
  UndoRequest,
} from '#shared/desk.ts';
import { isVirtual } from '#shared/printer-address.ts';
import { type JobAnswer, type PrintJobSummary } from '#shared/printing.ts';
import { Refusal } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import { entriesOf, fullName } from '#shared/roster.ts';
import type { Station } from './station.ts';

export async function scanAtDesk(
  station: Station,
  operator: Operator,
  request: ScanRequest,
): Promise<ScanResult | null> {
  if ('ticketId' in request && request.overrideReason && !can(operator.roles, 'supervise')) {
    throw new Refusal('error.access_denied');
  }
  const outcome = await station.scan(request, operator.id);
  const { checkpoints } = station.roster.setup();
  return outcome && toScanResult(outcome, { checkpoints, operator, now: station.clock() });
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
    journal.record({
      type: 'undo',
      id: newRecordId(),
      at,
      operatorId: operator.id,
      ticketId,
      scan,
    });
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

/** For someone who is in and has no badge: auto-print is off, or a kiosk's printer failed them. */
export function printBadge(station: Station, operator: Operator, ticketId: string): void {
  const ticket = station.roster.require(ticketId);
  const entry = entriesOf(ticket).at(-1);
  if (!entry) throw new Refusal('error.not_checked_in');
  station.badges.issue(ticket, { scanId: entry.scanId, operatorId: operator.id });
  station.changed();
}

export function printTestBadge(station: Station): void {
  const badge = testBadge(station.roster.setup());
  station.jobs.add({
    id: newRecordId(),
    ticketId: null,
    name: badge.fields.fullName ?? '',
    badge,
    createdAt: station.clock(),
  });
  station.changed();
}

/** A person's word on a job. It is the only way in which one is ever sent twice. */
export function answerJob(
  station: Station,
  operator: Operator,
  jobId: string,
  answer: JobAnswer,
): void {
  const { jobs, badges } = station;
  const job = requireJob(station, jobId);
  const moves = {
    'came-out': () => jobs.move(jobId, ['unknown'], 'confirmed'),
    'print-again': () => jobs.move(jobId, ['unknown', 'failed'], 'waiting'),
    cancel: () => badges.withdraw(job, ['waiting', 'unknown', 'failed'], operator.id),
  };
  if (!moves[answer]()) throw new Refusal('error.job_moved_on');
  station.changed();
}

export function requireJob({ jobs }: Station, jobId: string): PrintJob {
  const job = jobs.get(jobId);
  if (!job) throw new Refusal('error.job_moved_on');
  return job;
}

/** The very dots that this station's printer gets. */
export const pictureOf = (station: Station, badge: BadgeContent): string =>
  toDataUrl(drawBadge(badge, station.printing().printer.dpi));

export const badgePicture = (station: Station, ticketId: string): string =>
  pictureOf(station, currentBadge(station.roster.setup(), station.roster.require(ticketId)));

const summarise = ({ id, name, state }: PrintJob): PrintJobSummary => ({ id, name, state });

export const overviewOf = (station: Station, operator: Operator): DeskOverview => ({
  attendance: station.roster.attendance(),
  recentScans: recentScans(station, operator),
  station: statusOf(station),
});

function statusOf(station: Station): StationStatus {
  const { sync, journal, jobs, queue } = station;
  const lastPrinted = jobs.lastPrinted();
  return {
    online: sync.isOnline(),
    unsent: journal.count('unsent'),
    rejected: journal.count('rejected'),
    rosterLoading: sync.isLoading(),
    printer: { state: queue.state(), virtual: isVirtual(station.printing().printer) },
    jobs: jobs.inState('waiting', 'sending', 'unknown', 'failed').map(summarise),
    lastPrinted: lastPrinted ? summarise(lastPrinted) : null,
  };
}

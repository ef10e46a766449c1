import { createJobStore, type JobStore, type PrintJob } from '#main/printing/job-store.ts';
import { startPrintQueue, type PrintQueue } from '#main/printing/queue.ts';
import type { ScanRequest } from '#shared/desk.ts';
import type { PrintSettings } from '#shared/printing.ts';
import { Refusal } from '#shared/refusal.ts';
import { candidateCodes } from '#shared/scanning/candidates.ts';
import { createRepeatFilter, type RepeatFilter } from '#shared/scanning/repeats.ts';
import { SECOND, type Clock } from '#shared/time.ts';
import { createBadges } from './badges.ts';
import { openStationDatabase } from './database.ts';
import { createHubClient, type Credential } from './hub-client.ts';
import { createJournal } from './journal.ts';
import { openRosterCopy } from './roster-copy.ts';
import { takeScan, type ScanningParts, type ScanOutcome } from './scanning.ts';
import { startSync } from './sync.ts';

const HUB_PATIENCE_MS = 300;
/** By then a visitor at a kiosk may have walked away, and their badge would go to the next one. */
const VISITOR_PATIENCE = 20 * SECOND;

export interface StationOptions {
  file: string;
  credential: Credential;
  hubOrigin(): string;
  printing: PrintSettings;
  clock?: Clock;
  hubPatienceMs?: number;
  onChange?: () => void;
}

/** The parts of a running station. The desk and the kiosk are each a set of actions upon them. */
export interface Station extends ScanningParts {
  jobs: JobStore;
  queue: PrintQueue;
  repeats: RepeatFilter;
  /** Scans are taken one at a time, in order. Null for a code that the reader repeated. */
  scan(request: ScanRequest, operatorId: number | null): Promise<ScanOutcome | null>;
  /** Call after committing anything: it uploads, prints, and tells the screen. */
  changed(): void;
  printing(): PrintSettings;
  usePrinting(settings: PrintSettings): void;
  /** Resolves when the hub has every operation, and refuses if it cannot be given them. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

/** Opens with the hub down too, unless the station has never heard from it. */
export async function openStation(options: StationOptions): Promise<Station> {
  const {
    credential,
    clock = Date.now,
    hubPatienceMs = HUB_PATIENCE_MS,
    onChange = () => {},
  } = options;
  let { printing } = options;
  const database = openStationDatabase(options.file);
  const journal = createJournal(database);
  const roster = openRosterCopy(database, journal, credential);
  const jobs = createJobStore(database.sql);
  const badges = createBadges({ database, journal, roster, jobs, clock });
  const hub = createHubClient(options.hubOrigin, credential);
  const repeats = createRepeatFilter(clock);

  /** Nobody saw a verdict for these, so whatever the hub held for them must be freed. */
  function abandonUndecided(): void {
    for (const scan of journal.undecidedScans()) journal.record({ type: 'abandon', ...scan });
  }
  abandonUndecided();

  const sync = startSync({
    hub,
    journal,
    roster,
    onChange() {
      if (roster.hasSetup()) badges.cancelRevoked();
      onChange();
    },
  });

  function givesUpOn(job: PrintJob, failedToStart: boolean): boolean {
    const visitorLeft = failedToStart || clock() - job.createdAt > VISITOR_PATIENCE;
    if (credential.kind !== 'kiosk' || !visitorLeft) return false;
    badges.withdraw(job, ['waiting'], null);
    sync.wake();
    return true;
  }
  const queue = startPrintQueue({ jobs, settings: printing.printer, givesUpOn, onChange });

  let lastScan: Promise<unknown> = Promise.resolve();
  const station: Station = {
    database,
    journal,
    roster,
    badges,
    hub,
    sync,
    jobs,
    queue,
    repeats,
    clock,
    hubPatienceMs,
    kind: credential.kind,
    autoPrint: () => printing.autoPrint,
    printing: () => printing,

    async scan(request, operatorId) {
      if ('readings' in request && repeats.isRepeat(candidateCodes(request.readings)[0] ?? ''))
        return null;
      const outcome = lastScan.then(() => takeScan(station, request, operatorId));
      lastScan = outcome
        .then(station.changed, () => {
          repeats.forget();
          abandonUndecided();
        })
        .catch(console.error);
      return outcome;
    },
    changed() {
      if (jobs.inState('waiting').length > 0) queue.wake();
      sync.wake();
      onChange();
    },
    usePrinting(settings) {
      printing = settings;
      queue.use(settings.printer);
    },
    async drain() {
      while (journal.count('unsent') > 0) {
        if (await sync.nextRound())
          throw new Refusal('error.unsent_scans', { unsent: journal.count('unsent') });
      }
    },
    async close() {
      await lastScan;
      await Promise.all([sync.stop(), queue.stop(), roster.stop()]);
      database.close();
    },
  };

  const failure = roster.hasSetup() ? null : await sync.nextRound();
  if (failure) {
    await station.close();
    throw failure;
  }
  return station;
}

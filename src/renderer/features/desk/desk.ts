import type { DesktopApp } from '#renderer/domain/host.ts';
import { jobControlsOf, type JobControls } from '#renderer/domain/JobActions.tsx';
import type { Subscribe } from '#renderer/ui/use-live.ts';
import type {
  DeskOverview,
  DeskTicket,
  ScanRequest,
  ScanResult,
  UndoRequest,
} from '#shared/desk.ts';
import type { PrintStatus } from '#shared/printing.ts';

export interface DeskPrinter extends JobControls {
  status: () => Promise<PrintStatus>;
  onChange: Subscribe;
  printBadge: (ticketId: string) => Promise<void>;
  /** Null where there can be no virtual printer. */
  jobPicture: ((jobId: string) => Promise<string>) | null;
}

/** What the desk's screen works with: this computer's station or, in a browser, the hub. */
export interface Desk {
  /** Null for a code that the reader repeated. */
  scan: (request: ScanRequest) => Promise<ScanResult | null>;
  knows: (readings: string[]) => Promise<boolean>;
  search: (query: string) => Promise<DeskTicket[]>;
  undo: (request: UndoRequest) => Promise<void>;
  overview: () => Promise<DeskOverview>;
  badgePicture: (ticketId: string) => Promise<string>;
  onChange: Subscribe;
  /** Null where there is no way to a printer. */
  printer: DeskPrinter | null;
}

export function stationDesk(app: DesktopApp): Desk {
  const { call, onStationChange } = app;
  return {
    scan: (request) => call('desk.scan', request),
    knows: (readings) => call('desk.knows', readings),
    search: (query) => call('desk.search', query),
    undo: (request) => call('desk.undo', request),
    overview: () => call('desk.overview', undefined),
    badgePicture: (ticketId) => call('desk.badgePicture', { ticketId }),
    onChange: onStationChange,
    printer: {
      printBadge: (ticketId) => call('desk.printBadge', { ticketId }),
      ...jobControlsOf(app),
      status: () => call('desk.printStatus', undefined),
      onChange: onStationChange,
      jobPicture: (jobId) => call('print.jobPicture', { jobId }),
    },
  };
}

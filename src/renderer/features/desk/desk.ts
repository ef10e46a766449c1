import type { DesktopApp } from '#renderer/domain/host.ts';
import type { Subscribe } from '#renderer/ui/use-live.ts';
import type {
  DeskOverview,
  DeskTicket,
  ScanRequest,
  ScanResult,
  UndoRequest,
} from '#shared/desk.ts';
import type { JobAnswer } from '#shared/printing.ts';

export interface DeskPrinter {
  printBadge: (ticketId: string) => Promise<void>;
  answerJob: (jobId: string, answer: JobAnswer) => Promise<void>;
  jobPicture: (jobId: string) => Promise<string>;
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

export function stationDesk({ call, onStationChange }: DesktopApp): Desk {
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
      answerJob: (jobId, answer) => call('print.answerJob', { jobId, answer }),
      jobPicture: (jobId) => call('print.jobPicture', { jobId }),
    },
  };
}

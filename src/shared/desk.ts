// What the desk's screens ask and are told, whether a station or the hub is behind them.
import { z } from 'zod';
import type { Decision } from './admission/decide.ts';
import { mayUndo, type Operator } from './admission/undo.ts';
import { letsThrough, type Verdict } from './admission/verdicts.ts';
import { recordId, requiredText, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { entriesOf, fullName, liveBadge } from './roster.ts';
import type { Checkpoint, RosterTicket, TicketStatus } from './roster.ts';
import { toIso } from './time.ts';

export const readingsSchema = z.array(z.string().max(LIMITS.code)).min(1).max(LIMITS.readings);

export const reasonSchema = requiredText(LIMITS.reason);

export const scanRequestSchema = z.union([
  z.object({ readings: readingsSchema }),
  z.object({ ticketId: recordId, overrideReason: reasonSchema.nullish() }),
]);
export type ScanRequest = z.infer<typeof scanRequestSchema>;

export const undoRequestSchema = z.object({ ticketId: recordId, scanId: recordId });
export type UndoRequest = z.infer<typeof undoRequestSchema>;

export const searchQuerySchema = text(LIMITS.search);

export interface DeskTicket {
  id: string;
  name: string;
  email: string | null;
  company: string | null;
  ticketType: string | null;
  status: TicketStatus;
  note: string | null;
  checkedIn: boolean;
  hasBadge: boolean;
}

export interface EarlierEntry {
  scanId: string;
  at: string;
  checkpoint: string;
  station: string | null;
  undoable: boolean;
}

export interface ScanResult {
  scanId: string;
  verdict: Verdict;
  ticket: DeskTicket | null;
  earlierEntry: EarlierEntry | null;
  boundary: string | null;
}

export interface RecentScan {
  scanId: string;
  at: string;
  verdict: Verdict;
  ticketId: string | null;
  name: string | null;
  undone: boolean;
  undoable: boolean;
}

export interface Attendance {
  /** Valid tickets. */
  expected: number;
  checkedIn: number;
}

/** What only a station has to report. */
export interface StationStatus {
  online: boolean;
  /** Operations that the hub does not have yet, and those that it refused. */
  unsent: number;
  rejected: number;
  rosterLoading: boolean;
}

export interface DeskOverview {
  attendance: Attendance;
  recentScans: RecentScan[];
  /** Null in a browser. */
  station: StationStatus | null;
}

export function toDeskTicket(ticket: RosterTicket): DeskTicket {
  const { id, email, company, ticketType, status, note } = ticket;
  return {
    id,
    name: fullName(ticket),
    email,
    company,
    ticketType,
    status,
    note,
    checkedIn: entriesOf(ticket).length > 0,
    hasBadge: liveBadge(ticket) !== undefined,
  };
}

export function toScanResult(
  scan: { scanId: string; decision: Decision; ticket: RosterTicket | null },
  desk: { checkpoints: Checkpoint[]; operator: Operator; now: number },
): ScanResult {
  const { verdict, spentBy, boundary } = scan.decision;
  return {
    scanId: scan.scanId,
    verdict,
    ticket: scan.ticket && toDeskTicket(scan.ticket),
    earlierEntry: spentBy
      ? {
          scanId: spentBy.scanId,
          at: toIso(spentBy.at),
          checkpoint: desk.checkpoints.find(({ id }) => id === spentBy.checkpointId)?.name ?? '',
          station: spentBy.station,
          undoable: mayUndo(desk.operator, spentBy, desk.now),
        }
      : null,
    boundary: boundary === undefined ? null : toIso(boundary),
  };
}

export function toRecentScan(
  scan: Omit<RecentScan, 'at' | 'undoable'> & { at: number; operatorId: number | null },
  operator: Operator,
  now: number,
): RecentScan {
  const { scanId, verdict, ticketId, name, undone } = scan;
  const undoable = letsThrough(verdict) && !undone && mayUndo(operator, scan, now);
  return { scanId, at: toIso(scan.at), verdict, ticketId, name, undone, undoable };
}

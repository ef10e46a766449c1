import { LIMITS } from '#shared/limits.ts';
import type { Operation, OperationDraft, OperationOf } from '#shared/operations.ts';
import type { StationDatabase } from './database.ts';

export type LoggedScan = Omit<OperationOf<'abandon'>, 'type' | 'sequence'>;

/** The station's own history: the scan log and the outbox. Nothing is ever taken out of it. */
export interface Journal {
  logScan(scan: LoggedScan): void;
  isOwnScan(scanId: string): boolean;
  /** Scans that were logged and never given an outcome, because the app died in between. */
  undecidedScans(): LoggedScan[];
  record(operation: OperationDraft): void;
  /** What counts here of what was done to a ticket, in order. */
  about(ticketId: string): Operation[];
  recentScans(): OperationOf<'scan'>[];
  hasUnsent(ticketId: string): boolean;
  nextUpload(): Operation[];
  /** One answer an operation: null if the hub took it, or why it did not. */
  settle(operations: Operation[], rejections: (string | null)[]): void;
  count(state: 'unsent' | 'rejected'): number;
}

export function createJournal({ sql, commit }: StationDatabase): Journal {
  function operations<T extends Operation>(where: string, ...values: unknown[]): T[] {
    return sql<{ sequence: number; operation: string }>(
      `SELECT sequence, operation FROM operations ${where}`,
    )
      .all(...values)
      .map(({ sequence, operation }) => ({ ...(JSON.parse(operation) as T), sequence }));
  }

  return {
    logScan: (scan) =>
      void sql('INSERT INTO scans VALUES (?, ?)').run(scan.id, JSON.stringify(scan)),
    isOwnScan: (scanId) => sql('SELECT 1 FROM scans WHERE id = ?').get(scanId) !== undefined,
    undecidedScans: () =>
      sql<{ scan: string }>('SELECT scan FROM scans WHERE id NOT IN (SELECT id FROM operations)')
        .all()
        .map(({ scan }) => JSON.parse(scan) as LoggedScan),
    record(operation) {
      const ticketId = 'ticketId' in operation ? operation.ticketId : null;
      sql('INSERT INTO operations (id, type, ticket_id, operation) VALUES (?, ?, ?, ?)').run(
        operation.id,
        operation.type,
        ticketId,
        JSON.stringify(operation),
      );
    },
    // Someone who was let in stays in, even if the hub refused the record of it.
    about: (ticketId) =>
      operations(
        "WHERE ticket_id = ? AND (+state <> 'rejected' OR type = 'scan') ORDER BY sequence",
        ticketId,
      ),
    recentScans: () =>
      operations("WHERE type = 'scan' ORDER BY sequence DESC LIMIT ?", LIMITS.recentScans),
    hasUnsent: (ticketId) =>
      sql("SELECT 1 FROM operations WHERE ticket_id = ? AND +state = 'unsent'").get(ticketId) !==
      undefined,
    nextUpload: () =>
      operations("WHERE state = 'unsent' ORDER BY sequence LIMIT ?", LIMITS.operationsPerUpload),
    settle(uploaded, rejections) {
      const mark = sql('UPDATE operations SET state = ?, rejection = ? WHERE sequence = ?');
      commit(() => {
        for (const [index, { sequence }] of uploaded.entries()) {
          const rejection = rejections[index] ?? null;
          mark.run(rejection === null ? 'sent' : 'rejected', rejection, sequence);
        }
      });
    },
    count: (state) =>
      sql<{ n: number }>('SELECT count(*) AS n FROM operations WHERE state = ?').get(state)?.n ?? 0,
  };
}

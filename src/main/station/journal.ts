import { letsThrough } from '#shared/admission/verdicts.ts';
import type { BegunScan } from '#shared/intents.ts';
import { LIMITS } from '#shared/limits.ts';
import { operationSchema, ticketOf } from '#shared/operations.ts';
import type { Operation, OperationDraft, OperationOf } from '#shared/operations.ts';
import { readJson, type StationDatabase } from './database.ts';

/** The station's own history: the scan log and the outbox. Only a rehearsal's is ever taken out. */
export interface Journal {
  logScan(scan: BegunScan): void;
  /** It is this station's, and was refused, abandoned or is not decided yet. */
  letNobodyThrough: (scanId: string) => boolean;
  /** Scans that were logged and never given an outcome, because the app died in between. */
  undecidedScans(): BegunScan[];
  record(operation: OperationDraft): void;
  /** What counts here of what was done to a ticket, in order. */
  about(ticketId: string): Operation[];
  recentScans(): OperationOf<'scan'>[];
  hasUnsent(ticketId: string): boolean;
  nextUpload(): Operation[];
  /** One answer an operation: null if the hub took it, or why it did not. */
  settle(operations: Operation[], rejections: (string | null)[]): void;
  /** The highest sequence number that the hub has answered for. */
  acknowledged(): number;
  count(state: 'unsent' | 'rejected'): number;
  /** All that the hub lacks: the unsent and the rejected. */
  pending(): Operation[];
  rejections(): {
    id: string;
    type: string;
    ticketId: string | null;
    at: number | null;
    code: string;
  }[];
  /** After a repair, the hub may have higher sequence numbers of this station's than it does. */
  numberAfter(sequence: number): void;
  sendAgain(which: 'rejected' | 'all'): void;
  /** The roster now shows what the hub made of the edits that it has. Returns their tickets. */
  leaveEditsToHub(): string[];
  /** Mends the times that were taken before the hub's clock was known, and returns their tickets. */
  correctGuessedTimes(by: number, hubTime: number): string[];
  /** Forgets what the hub has answered for of every other rehearsal, and returns its tickets. */
  forgetRehearsals(current: string | null): string[];
}

/** In `time_guessed`, where 1 stands for this run. */
const IN_EARLIER_RUN = 2;

const UNREADABLE = 'error.unreadable_record';

const parse = (json: string, sequence: number): Operation | undefined =>
  operationSchema.safeParse({ ...(readJson(json) as object), sequence }).data;

const ticketsIn = (rows: { ticketId: string | null }[]): string[] => [
  ...new Set(rows.flatMap(({ ticketId }) => ticketId ?? [])),
];

export function createJournal(database: StationDatabase, isClockKnown: () => boolean): Journal {
  const { sql, commit } = database;

  /** A row that cannot be read is kept, counts as refused, and blocks nothing else. */
  const operations = (where: string, ...values: unknown[]): Operation[] =>
    sql<{ sequence: number; operation: string; rejection: string | null }>(
      `SELECT sequence, operation, rejection FROM operations ${where}`,
    )
      .all(...values)
      .flatMap(({ sequence, operation, rejection }) => {
        const read = parse(operation, sequence);
        if (!read && rejection !== UNREADABLE) mark('rejected', UNREADABLE, sequence);
        return read ?? [];
      });
  const mark = (state: string, rejection: string | null, sequence: number): unknown =>
    sql('UPDATE operations SET state = ?, rejection = ? WHERE sequence = ?').run(
      state,
      rejection,
      sequence,
    );
  const acknowledged = (): number => Number(database.fact('acknowledged') ?? 0);
  sql(`UPDATE operations SET time_guessed = ${IN_EARLIER_RUN} WHERE time_guessed`).run();

  return {
    logScan: (scan) =>
      void sql('INSERT INTO scans VALUES (?, ?)').run(scan.id, JSON.stringify(scan)),
    letNobodyThrough: (scanId) =>
      sql('SELECT 1 FROM scans WHERE id = ?').get(scanId) !== undefined &&
      !operations('WHERE id = ?', scanId).some(
        (own) => own.type === 'scan' && letsThrough(own.verdict),
      ),
    undecidedScans: () =>
      sql<{ scan: string }>('SELECT scan FROM scans WHERE id NOT IN (SELECT id FROM operations)')
        .all()
        .flatMap(({ scan }) => (readJson(scan) as BegunScan | undefined) ?? []),
    record(operation) {
      sql(`
        INSERT INTO operations (id, type, ticket_id, operation, time_guessed, rehearsal_id)
        VALUES (?, ?, ?, ?, ?, ?)`).run(
        operation.id,
        operation.type,
        ticketOf(operation),
        JSON.stringify(operation),
        Number(!isClockKnown()),
        operation.rehearsalId ?? null,
      );
    },
    // Someone who was let in stays in, even if the hub refused the record of it.
    about: (ticketId) =>
      operations(
        "WHERE ticket_id = ? AND (+state IN ('unsent', 'sent') OR type = 'scan') ORDER BY sequence",
        ticketId,
      ),
    recentScans: () =>
      operations("WHERE type = 'scan' ORDER BY sequence DESC LIMIT ?", LIMITS.recentScans).filter(
        (operation) => operation.type === 'scan',
      ),
    hasUnsent: (ticketId) =>
      sql("SELECT 1 FROM operations WHERE ticket_id = ? AND +state = 'unsent'").get(ticketId) !==
      undefined,
    nextUpload() {
      const unsent = "WHERE state = 'unsent' ORDER BY sequence LIMIT ?";
      return operations(unsent, LIMITS.operationsPerUpload);
    },
    settle(uploaded, rejections) {
      commit(() => {
        for (const [index, { sequence }] of uploaded.entries()) {
          const rejection = rejections[index] ?? null;
          mark(rejection === null ? 'sent' : 'rejected', rejection, sequence);
        }
        const highest = Math.max(acknowledged(), uploaded.at(-1)?.sequence ?? 0);
        database.setFact('acknowledged', String(highest));
      });
    },
    acknowledged,
    count: (state) =>
      sql<{ n: number }>('SELECT count(*) AS n FROM operations WHERE state = ?').get(state)?.n ?? 0,
    pending: () => operations("WHERE state IN ('unsent', 'rejected') ORDER BY sequence"),
    rejections: () =>
      sql<{ id: string; type: string; ticketId: string | null; code: string; operation: string }>(`
        SELECT id, type, ticket_id AS ticketId, rejection AS code, operation FROM operations
        WHERE state = 'rejected' ORDER BY sequence LIMIT ?`)
        .all(LIMITS.reviewPage)
        .map(({ operation, ...row }) => ({ ...row, at: parse(operation, 0)?.at ?? null })),
    numberAfter: (sequence) =>
      commit(() => {
        sql(
          "INSERT INTO sqlite_sequence SELECT 'operations', 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence)",
        ).run();
        sql('UPDATE sqlite_sequence SET seq = max(seq, ?)').run(BigInt(sequence));
      }),
    sendAgain: (which) =>
      commit(() => {
        sql(
          "UPDATE operations SET state = 'unsent', rejection = NULL WHERE state = 'rejected' OR ?",
        ).run(Number(which === 'all'));
        if (which === 'all') database.setFact('acknowledged', '0');
      }),
    leaveEditsToHub: () =>
      ticketsIn(
        sql<{ ticketId: string | null }>(`
          UPDATE operations INDEXED BY operations_awaiting_feed SET state = 'followed'
          WHERE type = 'edit' AND state = 'sent' RETURNING ticket_id AS ticketId`).all(),
      ),
    correctGuessedTimes(by, hubTime) {
      const lastHeard = Number(database.fact('measured-at') ?? 0);
      const isPossible = (at: number): boolean => at >= lastHeard && at <= hubTime;
      const guessed = [
        ...operations('WHERE time_guessed AND time_guessed = 1').map((own) => ({
          ...own,
          at: own.at + by,
        })),
        // The clock may have been another then: a time that is possible as it stands is kept.
        ...operations(`WHERE time_guessed AND time_guessed = ${IN_EARLIER_RUN}`)
          .filter(({ at }) => !isPossible(at) && isPossible(at + by))
          .map((earlier) => ({ ...earlier, at: earlier.at + by })),
      ];
      const mend = sql(
        "UPDATE operations SET operation = json_set(operation, '$.at', ?) WHERE id = ?",
      );
      for (const { id, at } of guessed) mend.run(BigInt(at), id);
      sql('UPDATE operations SET time_guessed = 0 WHERE time_guessed').run();
      database.setFact('measured-at', String(hubTime));
      return ticketsIn(guessed.map((operation) => ({ ticketId: ticketOf(operation) })));
    },
    forgetRehearsals: (current) =>
      commit(() => {
        const over = "rehearsal_id <> ? AND +state <> 'unsent'";
        sql(`DELETE FROM scans WHERE id IN (SELECT id FROM operations WHERE ${over})`).run(
          current ?? '',
        );
        return ticketsIn(
          sql<{ ticketId: string | null }>(
            `DELETE FROM operations WHERE ${over} RETURNING ticket_id AS ticketId`,
          ).all(current ?? ''),
        );
      }),
  };
}

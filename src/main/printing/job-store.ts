import type { BadgeContent } from '#shared/badge/content.ts';
import type { JobState, PrintJobSummary } from '#shared/printing.ts';
import { DAY } from '#shared/time.ts';
import type { Statements } from '#sqlite/open.ts';
import type { StatusMemory } from './printer.ts';

/** Part of the first migration of both a station's database and a print server's. Never edited. */
export const FIRST_JOB_TABLES = `
  CREATE TABLE print_jobs (
    id text PRIMARY KEY,
    printer_id text NOT NULL,
    remote integer NOT NULL,
    ticket_id text,
    name text NOT NULL,
    state text NOT NULL,
    created_at integer NOT NULL,
    badge text NOT NULL
  );
  CREATE INDEX print_jobs_by_state ON print_jobs (state, created_at);
  CREATE TABLE answering_printers (printer text PRIMARY KEY);`;

export interface ListedJob extends PrintJobSummary {
  /** Another desk sent it through the print server, and answers for it. */
  remote: boolean;
}

export interface PrintJob extends ListedJob {
  /** Null for a test page, and for another desk's job. */
  ticketId: string | null;
  badge: BadgeContent;
  createdAt: number;
}

export interface JobStore {
  add(job: Omit<PrintJob, 'state'>): void;
  get(id: string): PrintJob | undefined;
  /** Oldest first. */
  inState(...states: JobState[]): PrintJob[];
  /** As `inState`, without the badges, which may be large. */
  list(states: readonly JobState[]): ListedJob[];
  /** The last ones that are over, newest first. */
  finished(count: number): ListedJob[];
  nextFor(printerId: string): PrintJob | undefined;
  /** False, with nothing changed, if the job is no longer in one of the `from` states. */
  move(id: string, from: readonly JobState[], to: JobState): boolean;
  /** Marks a waiting job as leaving, unless it has meanwhile been cancelled or given to another printer. */
  start(id: string, printerId: string): boolean;
  /** False unless the job is waiting. */
  reassign(id: string, printerId: string): boolean;
  /** By language and address, since a printer may answer in one language and not in another. */
  statusMemory(printer: string): StatusMemory;
}

type Stored<Job> = Omit<Job, 'badge' | 'remote'> & { badge: string; remote: number };

const SUMMARY = 'id, printer_id AS printerId, remote, name, state';
const IN_STATES = 'state IN (SELECT value FROM json_each(?))';
const FINISHED = "state IN ('sent', 'confirmed', 'cancelled')";
/** Finished jobs hold names, so they go; until then they are the print server's memory of its keys. */
const KEPT_FOR = 7 * DAY;

export function createJobStore(sql: Statements): JobStore {
  const jobs = (where: string, ...values: unknown[]): PrintJob[] =>
    sql<Stored<PrintJob>>(
      `SELECT ${SUMMARY}, ticket_id AS ticketId, created_at AS createdAt, badge FROM print_jobs ${where}`,
    )
      .all(...values)
      .map((row) => ({
        ...row,
        remote: row.remote === 1,
        badge: JSON.parse(row.badge) as BadgeContent,
      }));
  const listed = (where: string, ...values: unknown[]): ListedJob[] =>
    sql<Omit<Stored<ListedJob>, 'badge'>>(`SELECT ${SUMMARY} FROM print_jobs ${where}`)
      .all(...values)
      .map((row) => ({ ...row, remote: row.remote === 1 }));
  const update = (change: string, ...values: unknown[]): boolean =>
    sql(`UPDATE print_jobs SET ${change}`).run(...values).changes > 0;

  return {
    add({ id, printerId, remote, ticketId, name, badge, createdAt }) {
      sql(`DELETE FROM print_jobs WHERE ${FINISHED} AND created_at < ?`).run(createdAt - KEPT_FOR);
      const values = [
        id,
        printerId,
        Number(remote),
        ticketId,
        name,
        createdAt,
        JSON.stringify(badge),
      ];
      sql("INSERT INTO print_jobs VALUES (?, ?, ?, ?, ?, 'waiting', ?, ?)").run(...values);
    },
    get: (id) => jobs('WHERE id = ?', id)[0],
    inState: (...states) => jobs(`WHERE ${IN_STATES} ORDER BY rowid`, JSON.stringify(states)),
    list: (states) => listed(`WHERE ${IN_STATES} ORDER BY rowid`, JSON.stringify(states)),
    // The plus keeps SQLite off the index by state, where it would sort every finished job.
    finished: (count) => listed(`WHERE +${FINISHED} ORDER BY rowid DESC LIMIT ?`, count),
    nextFor: (printerId) =>
      jobs("WHERE state = 'waiting' AND printer_id = ? ORDER BY rowid LIMIT 1", printerId)[0],
    move: (id, from, to) =>
      update(`state = ? WHERE id = ? AND ${IN_STATES}`, to, id, JSON.stringify(from)),
    start: (id, printerId) =>
      update(
        "state = 'sending' WHERE id = ? AND printer_id = ? AND state = 'waiting'",
        id,
        printerId,
      ),
    reassign: (id, printerId) =>
      update("printer_id = ? WHERE id = ? AND state = 'waiting'", printerId, id),
    statusMemory: (printer) => ({
      hasAnswered: () =>
        sql('SELECT 1 FROM answering_printers WHERE printer = ?').get(printer) !== undefined,
      noteAnswer: () =>
        void sql('INSERT OR IGNORE INTO answering_printers VALUES (?)').run(printer),
    }),
  };
}

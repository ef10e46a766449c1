import type { BadgeContent } from '#shared/badge/content.ts';
import type { JobState } from '#shared/printing.ts';
import type { Statements } from '#sqlite/open.ts';
import type { StatusMemory } from './printer.ts';

export interface PrintJob {
  id: string;
  /** Null for a test badge. */
  ticketId: string | null;
  name: string;
  badge: BadgeContent;
  state: JobState;
  createdAt: number;
}

export interface JobStore {
  add(job: Omit<PrintJob, 'state'>): void;
  get(id: string): PrintJob | undefined;
  /** Oldest first. */
  inState(...states: JobState[]): PrintJob[];
  lastPrinted(): PrintJob | undefined;
  /** False, with nothing changed, if the job is no longer in one of the `from` states. */
  move(id: string, from: JobState[], to: JobState): boolean;
  statusMemory(address: string): StatusMemory;
}

type Row = Omit<PrintJob, 'badge'> & { badge: string };

const SELECT =
  'SELECT id, ticket_id AS ticketId, name, badge, state, created_at AS createdAt FROM print_jobs';
const IN_STATES = 'state IN (SELECT value FROM json_each(?))';

const toJob = (row: Row): PrintJob => ({ ...row, badge: JSON.parse(row.badge) as BadgeContent });

export function createJobStore(sql: Statements): JobStore {
  const jobs = (where: string, ...values: unknown[]): PrintJob[] =>
    sql<Row>(`${SELECT} ${where}`)
      .all(...values)
      .map(toJob);

  return {
    add({ id, ticketId, name, badge, createdAt }) {
      sql(
        "INSERT INTO print_jobs (id, ticket_id, name, badge, state, created_at) VALUES (?, ?, ?, ?, 'waiting', ?)",
      ).run(id, ticketId, name, JSON.stringify(badge), createdAt);
    },
    get: (id) => jobs('WHERE id = ?', id)[0],
    inState: (...states) => jobs(`WHERE ${IN_STATES} ORDER BY rowid`, JSON.stringify(states)),
    // The plus keeps SQLite off the index by state, where it would sort every finished job.
    lastPrinted: () => jobs("WHERE +state IN ('sent', 'confirmed') ORDER BY rowid DESC LIMIT 1")[0],
    move: (id, from, to) =>
      sql(`UPDATE print_jobs SET state = ? WHERE id = ? AND ${IN_STATES}`).run(
        to,
        id,
        JSON.stringify(from),
      ).changes > 0,
    statusMemory: (address) => ({
      hasAnswered: () =>
        sql('SELECT 1 FROM answering_printers WHERE address = ?').get(address) !== undefined,
      noteAnswer: () =>
        void sql('INSERT OR IGNORE INTO answering_printers VALUES (?)').run(address),
    }),
  };
}

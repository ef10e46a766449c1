import { setImmediate as letOthersRun } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { identify, type Presented } from '#shared/admission/identify.ts';
import { customFieldsOn } from '#shared/badge/content.ts';
import { conceal } from '#shared/codes.ts';
import type { Attendance } from '#shared/desk.ts';
import { Refusal } from '#shared/refusal.ts';
import { entriesOf, stationSetupSchema } from '#shared/roster.ts';
import type { RosterTicket, StationKind, StationSetup } from '#shared/roster.ts';
import { candidateCodes } from '#shared/scanning/candidates.ts';
import { createTicketSearch } from '#shared/ticket-search.ts';
import type { StationDatabase } from './database.ts';
import type { Journal } from './journal.ts';
import { overlay } from './overlay.ts';

/** The station's copy of its edition. Every ticket that comes out has the station's own work on it. */
export interface RosterCopy {
  hasSetup(): boolean;
  setup(): StationSetup;
  cursor(): number;
  /**
   * Stores a page of the change feed, and returns whether anything changed. When badges come to
   * print other imported columns, the cursor goes back to the start, to fetch every ticket again.
   */
  advance(setup: StationSetup, tickets: RosterTicket[]): boolean;
  /** Stores a ticket that came with the answer to a scan, ahead of the feed. */
  put(ticket: RosterTicket): void;
  /** Call after recording an operation on a ticket, in the same commit. */
  recount(ticketId: string): void;
  byId(id: string): RosterTicket | undefined;
  require(id: string): RosterTicket;
  identify(readings: readonly string[]): Presented | null;
  search(query: string): Promise<RosterTicket[]>;
  /** Every ticket, a page a turn, so that the desk can scan meanwhile. */
  all(): AsyncIterable<RosterTicket>;
  attendance(): Attendance;
  stop(): Promise<void>;
}

const INDEX_PAGE = 1000;
const parse = (json: string): RosterTicket => JSON.parse(json) as RosterTicket;

export function openRosterCopy(
  database: StationDatabase,
  journal: Journal,
  station: { stationId: string; kind: StationKind },
): RosterCopy {
  const { sql, commit } = database;
  if (database.fact('station-id') !== station.stationId) {
    commit(() => {
      for (const table of ['tickets', 'codes', 'facts']) sql(`DELETE FROM ${table}`).run();
      database.setFact('station-id', station.stationId);
    });
  }
  let stored = stationSetupSchema.safeParse(JSON.parse(database.fact('setup') ?? 'null')).data;
  // A kiosk never lists people.
  const search = station.kind === 'kiosk' ? null : createTicketSearch();
  const life = { stopped: false };
  const indexed = indexStoredTickets();

  /** A page a turn, so that the desk can scan while a large roster is being gone through. */
  async function* storedPages(): AsyncGenerator<RosterTicket[]> {
    const page = sql<{ row: number; ticket: string }>(
      'SELECT rowid AS row, ticket FROM tickets WHERE rowid > ? LIMIT ?',
    );
    for (let after = 0; !life.stopped; await letOthersRun()) {
      const rows = page.all(after, INDEX_PAGE);
      yield rows.map(({ ticket }) => parse(ticket));
      if (rows.length < INDEX_PAGE) return;
      after = rows.at(-1)?.row ?? after;
    }
  }

  async function indexStoredTickets(): Promise<void> {
    if (!search) return;
    for await (const page of storedPages()) for (const ticket of page) search.put(ticket);
  }

  function setup(): StationSetup {
    if (!stored) throw new Refusal('error.hub_unreachable');
    return stored;
  }

  const withOwnWork = (ticket: RosterTicket): RosterTicket =>
    overlay(ticket, {
      operations: journal.about(ticket.id),
      stationName: setup().stationName,
      isOwnScan: journal.isOwnScan,
    });

  function byId(id: string): RosterTicket | undefined {
    const row = sql<{ ticket: string }>('SELECT ticket FROM tickets WHERE id = ?').get(id);
    return row && withOwnWork(parse(row.ticket));
  }

  function byCode(code: string): RosterTicket | undefined {
    const row = sql<{ id: string }>('SELECT ticket_id AS id FROM codes WHERE code = ?').get(code);
    return row && byId(row.id);
  }

  const isCheckedIn = (ticket: RosterTicket | undefined): number =>
    Number(ticket !== undefined && entriesOf(ticket).length > 0);

  /** The feed may repeat a version with other imported columns; a scan's answer must be newer. */
  function put(ticket: RosterTicket, source: 'feed' | 'scan'): void {
    const { changes } = sql(`
      INSERT INTO tickets VALUES (?, ?, ?, ?, ?)
      ON CONFLICT (id) DO UPDATE SET
        version = excluded.version, valid = excluded.valid, checked_in = excluded.checked_in, ticket = excluded.ticket
      WHERE excluded.version ${source === 'feed' ? '>=' : '>'} version`).run(
      ticket.id,
      ticket.version,
      Number(ticket.status === 'valid'),
      isCheckedIn(withOwnWork(ticket)),
      JSON.stringify(ticket),
    );
    if (changes === 0) return;
    for (const code of [ticket.code, ...ticket.revokedCodes])
      sql('INSERT OR REPLACE INTO codes VALUES (?, ?)').run(code, ticket.id);
    search?.put(ticket);
  }

  function identifyReadings(readings: readonly string[]): Presented | null {
    const { badgeKey } = setup();
    const asStored =
      station.kind === 'kiosk' ? (code: string): string => conceal(badgeKey, code) : undefined;
    return identify(candidateCodes(readings), badgeKey, { byId, byCode }, asStored);
  }

  const count = (where: string): number =>
    sql<{ n: number }>(`SELECT count(*) AS n FROM tickets ${where}`).get()?.n ?? 0;

  return {
    hasSetup: () => stored !== undefined,
    setup,
    cursor: () => Number(database.fact('cursor') ?? 0),
    advance(next, tickets) {
      const last = tickets.at(-1);
      const isNew = !isDeepStrictEqual(next, stored);
      const startsOver =
        isNew && stored && !isDeepStrictEqual(customFieldsOn(next), customFieldsOn(stored));
      const before = stored;
      stored = next;
      if (!last && !isNew) return false;
      try {
        commit(() => {
          if (isNew) database.setFact('setup', JSON.stringify(next));
          for (const ticket of tickets) put(ticket, 'feed');
          if (startsOver) database.setFact('cursor', '0');
          else if (last) database.setFact('cursor', String(last.version));
        });
      } catch (error) {
        // Or the next try would take this set-up for stored.
        stored = before;
        throw error;
      }
      return true;
    },
    put: (ticket) => put(ticket, 'scan'),
    async *all() {
      for await (const page of storedPages()) yield* page.map(withOwnWork);
    },
    recount: (id) =>
      void sql('UPDATE tickets SET checked_in = ? WHERE id = ?').run(isCheckedIn(byId(id)), id),
    byId,
    require(id) {
      const ticket = byId(id);
      if (!ticket) throw new Refusal('error.unknown_ticket');
      return ticket;
    },
    identify: identifyReadings,
    async search(query) {
      const exact = identifyReadings([query, query.toUpperCase()]);
      if (exact && exact.shown !== 'revoked-code') return [exact.ticket];
      await indexed;
      return search?.find(query).flatMap((id) => byId(id) ?? []) ?? [];
    },
    attendance: () => ({
      expected: count('') - count('WHERE NOT valid'),
      checkedIn: count('WHERE checked_in'),
    }),
    stop() {
      life.stopped = true;
      return indexed;
    },
  };
}

// What a station has stored belongs to its event, whatever the station is paired with next.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { eventMark } from '#shared/codes.ts';
import type { SetAside } from '#shared/desk.ts';
import { writeScansFile } from '#shared/scans-file.ts';
import { moveDatabase } from '#sqlite/set-aside.ts';
import { readJson, storedSetup, type StationDatabase } from './database.ts';
import type { Credential, HubClient } from './hub-client.ts';
import { createJournal } from './journal.ts';
import { openRepaired } from './repair.ts';
import { createTicketStore } from './ticket-store.ts';

export interface OwnDatabase {
  database: StationDatabase;
  /** It is opened under this pairing for the first time. */
  isNew: boolean;
  setAside: () => SetAside | null;
}

const parkedAs = (file: string, mark: string): string => `${file}.event-${mark}`;

/** Not named after the database, since closing another event must leave it. */
const unsentFile = (file: string, mark: string): string =>
  join(dirname(file), `unsent-${mark}.foyer-scans.json`);

/** Under a new pairing it needs the hub, to learn which event that is. */
export async function openOwnDatabase(
  file: string,
  { stationId, kind }: Credential,
  hub: HubClient,
): Promise<OwnDatabase> {
  const opened = openRepaired(file);
  let { database } = opened;
  const isNew = (database.fact('station-id') ?? stationId) !== stationId;
  if (isNew) {
    const mark = await hub.eventMark().catch((error: unknown) => {
      database.close();
      throw error;
    });
    const setup = storedSetup(database);
    if (!setup || eventMark(setup) !== mark) database = changeEvent(database, file, mark);
  }
  database.commit(() => {
    const formerId = database.fact('station-id');
    if (formerId && formerId !== stationId) pairAgain(database, formerId, kind);
    if (formerId !== stationId) database.setFact('station-id', stationId);
    if (database.fact('station-kind') !== kind) database.setFact('station-kind', kind);
  });
  const left = readJson(database.fact('set-aside') ?? '') as SetAside | undefined;
  return {
    database,
    isNew,
    setAside: () => opened.repaired ?? (left && existsSync(left.file) ? left : null),
  };
}

/** Puts one event's database away, with its unsent work in a file too, and takes out the other's. */
function changeEvent(old: StationDatabase, file: string, mark: string): StationDatabase {
  const setup = storedSetup(old);
  const stationId = old.fact('station-id') ?? '';
  const oldMark = setup ? eventMark(setup) : stationId;
  const pending = createJournal(old, () => true).pending();
  const left: SetAside = {
    why: 'other-event',
    file: unsentFile(file, oldMark),
    records: pending.length,
  };
  if (pending.length > 0)
    writeFileSync(left.file, writeScansFile(stationId, pending, setup), {
      mode: 0o600,
      flush: true,
    });
  forgetRoster(old);
  old.close();
  moveDatabase(file, parkedAs(file, oldMark));
  if (existsSync(parkedAs(file, mark))) {
    moveDatabase(parkedAs(file, mark), file);
    rmSync(unsentFile(file, mark), { force: true });
  }
  const { database } = openRepaired(file);
  database.setFact('set-aside', pending.length > 0 ? JSON.stringify(left) : '');
  return database;
}

/** The hub may lack any of its work, as it does when a restore has made it forget the station. */
function pairAgain(database: StationDatabase, formerId: string, kind: Credential['kind']): void {
  for (const [table, column] of [
    ['operations', 'operation'],
    ['scans', 'scan'],
  ]) {
    database
      .sql(
        `
        UPDATE ${table} SET ${column} = json_insert(${column}, '$.formerStationId', ?)
        WHERE json_valid(${column})`,
      )
      .run(formerId);
  }
  createJournal(database, () => true).sendAgain('all');
  database.setFact('grants', '');
  // Each kind of station is given its own view of the tickets.
  if (database.fact('station-kind') !== kind) forgetRoster(database);
}

function forgetRoster(database: StationDatabase): void {
  database.commit(() => {
    createTicketStore(database).clear();
    database.sql("DELETE FROM facts WHERE name IN ('cursor', 'epoch', 'recovery')").run();
  });
}

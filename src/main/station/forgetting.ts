import type { StationSetup } from '#shared/roster.ts';
import type { StationDatabase } from './database.ts';
import type { Journal } from './journal.ts';
import { createTicketStore } from './ticket-store.ts';

/**
 * Once the edition has been anonymised, and the hub has all that this station did, the station
 * drops its own records of people and loads the roster afresh. Returns whether it has just done so.
 */
export function forgetPeople(
  database: StationDatabase,
  journal: Journal,
  { anonymisedAt }: StationSetup,
): boolean {
  const isDone = !anonymisedAt || database.fact('anonymised-at') === String(anonymisedAt);
  if (isDone || journal.count('unsent') > 0) return false;
  const { sql } = database;
  database.commit(() => {
    sql('DELETE FROM scans WHERE id IN (SELECT id FROM operations)').run();
    for (const table of ['operations', 'print_jobs']) sql(`DELETE FROM ${table}`).run();
    createTicketStore(database).clear();
    for (const fact of ['epoch', 'kiosk-alerts'] as const)
      sql('DELETE FROM facts WHERE name = ?').run(fact);
    database.setFact('cursor', '0');
    database.setFact('anonymised-at', String(anonymisedAt));
  });
  database.squeeze();
  return true;
}

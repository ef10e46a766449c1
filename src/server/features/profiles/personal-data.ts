// Everything that the hub keeps about an account. A feature that stores more adds an entry here.
import type { Db, Tables } from '#server/platform/database/tables.ts';
import { ticketDetails } from '#shared/ticket-details.ts';
import { firstEntryOf, ticketsHeldBy } from './tickets.ts';

interface PersonalData {
  /** Anything that JSON can hold. */
  read(db: Db, accountId: number): Promise<unknown>;
  /** Runs in the one transaction that deletes the account. */
  erase(db: Db, accountId: number): Promise<unknown>;
}

type AccountTable = {
  [Name in keyof Tables]: Tables[Name] extends { accountId: number } ? Name : never;
}[keyof Tables];

/** A table whose rows each belong to one account, and hold no secret. */
const rowsIn = (table: AccountTable): PersonalData => ({
  read: (db, id) => db.selectFrom(table).selectAll().where('accountId', '=', id).execute(),
  erase: (db, id) => db.deleteFrom(table).where('accountId', '=', id).execute(),
});

/** By its name in the export. Erased from last to first, so add an entry after those it refers to. */
export const PERSONAL_DATA: Record<string, PersonalData> = {
  account: {
    read: (db, id) =>
      db
        .selectFrom('accounts')
        .select(['email', 'firstName', 'lastName', 'locale', 'createdAt'])
        .where('id', '=', id)
        .executeTakeFirst(),
    erase: (db, id) => db.deleteFrom('accounts').where('id', '=', id).execute(),
  },
  roles: rowsIn('roles'),
  signIns: {
    ...rowsIn('signIns'),
    read: (db, id) =>
      db.selectFrom('signIns').select('createdAt').where('accountId', '=', id).execute(),
  },
  // A ticket is the organiser's record and still admits, so it is only parted from the account.
  tickets: {
    async read(db, accountId) {
      const tickets = await ticketsHeldBy(db, { accountId });
      return Promise.all(
        tickets.map(async ({ custom, ...ticket }) => ({
          ...ticket,
          details: ticketDetails(JSON.parse(custom) as Record<string, string>),
          checkedInAt: await firstEntryOf(db, ticket.id),
        })),
      );
    },
    erase: (db, id) =>
      db.updateTable('tickets').set({ accountId: null }).where('accountId', '=', id).execute(),
  },
  files: {
    async read(db, id) {
      const files = await db.selectFrom('files').selectAll().where('accountId', '=', id).execute();
      return files.map(({ bytes, ...file }) => ({ ...file, base64: bytes.toString('base64') }));
    },
    erase: (db, id) => db.deleteFrom('files').where('accountId', '=', id).execute(),
  },
  profile: rowsIn('profiles'),
  tags: rowsIn('profileTags'),
  notificationSettings: rowsIn('notificationSettings'),
  editions: rowsIn('participations'),
  matchmaking: rowsIn('matchTags'),
  consents: rowsIn('consents'),
};

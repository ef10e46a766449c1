// Everything that the hub keeps about an account. A feature that stores more adds an entry here.
import { OFFICE_DATA } from '#server/office/admin/personal-data.ts';
import { NEWS_DATA } from '#server/app/news/personal-data.ts';
import { ticketDetails } from '#shared/ticket-details.ts';
import { rowsIn, type PersonalData } from '#server/platform/kept-data.ts';
import { firstEntryOf, ticketsHeldBy } from './tickets.ts';
import { PEOPLE_DATA } from '#server/app/people/personal-data.ts';
import { CHAT_DATA } from '#server/app/chat/personal-data.ts';
import { MEETINGS_DATA } from '#server/app/meetings/personal-data.ts';
import { EXPO_DATA } from '#server/app/expo/personal-data.ts';
import { LEADS_DATA } from '#server/app/leads/personal-data.ts';
import { PLACEMENT_DATA } from '#server/app/placement/personal-data.ts';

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
  savedTalks: rowsIn('savedTalks'),
  talkNotes: rowsIn('talkNotes'),
  talkVotes: rowsIn('talkVotes'),
  calendarLinks: {
    ...rowsIn('calendarLinks'),
    read: (db, id) =>
      db.selectFrom('calendarLinks').select('editionId').where('accountId', '=', id).execute(),
  },
  notices: rowsIn('notices'),
  blocks: rowsIn('blocks'),
  videoSeats: rowsIn('videoSeats'),
  // The organiser's record of a change stays, without its author.
  changesMade: {
    read: (db, id) =>
      db.selectFrom('auditEntries').select(['action', 'at']).where('accountId', '=', id).execute(),
    erase: (db, id) =>
      db.updateTable('auditEntries').set({ accountId: null }).where('accountId', '=', id).execute(),
  },
  ...OFFICE_DATA,
  ...NEWS_DATA,
  ...PEOPLE_DATA,
  ...CHAT_DATA,
  ...MEETINGS_DATA,
  ...EXPO_DATA,
  ...LEADS_DATA,
  ...PLACEMENT_DATA,
};

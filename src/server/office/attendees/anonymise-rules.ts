// What anonymising an edition does to each table. A test fails until every table with the id of an
// edition, a ticket or an account has its line here.
import { sql } from 'kysely';
import {
  ABOUT_NOBODY,
  only,
  ONLY_TICKET_IDS,
  OWN,
  THE_ACCOUNTS,
  via,
} from '#server/platform/anonymise-rule.ts';
import type { Rows, Rules } from '#server/platform/anonymise-rule.ts';
import { PEOPLE_RULES } from '#server/app/people/anonymise.ts';
import { CHAT_RULES } from '#server/app/chat/anonymise.ts';
import { MEETINGS_RULES } from '#server/app/meetings/anonymise.ts';
import { EXPO_RULES } from '#server/app/expo/anonymise.ts';
import { LEADS_RULES } from '#server/app/leads/anonymise.ts';
import { PLACEMENT_RULES } from '#server/app/placement/anonymise.ts';

/** A payload that names the edition, other than this work's own. */
const ITS_JOBS: Rows = (_table, editionId) => sql`kind <> 'anonymise' AND (
  payload LIKE ${`%"editionId":${editionId},%`} OR payload LIKE ${`%"editionId":${editionId}}%`})`;

export const ANONYMOUS_TICKET = {
  firstName: null,
  lastName: null,
  email: null,
  company: null,
  role: null,
  note: null,
  custom: '{}',
  sourceId: null,
  imported: null,
  accountId: null,
  sharesDetails: 0,
} as const;

/** Applied from first to last, so put a table above any that it refers to, or is reached `via`. */
export const RULES: Rules = {
  ...PEOPLE_RULES,
  ...CHAT_RULES,
  ...MEETINGS_RULES,
  ...EXPO_RULES,
  ...LEADS_RULES,
  ...PLACEMENT_RULES,
  bulkBatches: { delete: OWN },
  bulkTasks: { delete: OWN },
  answers: { delete: OWN },
  jobs: { delete: ITS_JOBS },
  roles: { delete: only(sql`role <> 'admin'`) },
  accountLinks: { delete: via('ticketId', 'tickets') },
  invitations: { delete: OWN },
  accreditationCodes: { delete: OWN },
  participations: { delete: OWN },
  matchTags: { delete: OWN },
  // The other kinds are the site's: deleting a refusal here could revive an earlier yes.
  consents: { delete: only(sql`kind = 'sharing'`) },
  savedTalks: { delete: via('talkId', 'talks') },
  talkNotes: { delete: via('talkId', 'talks') },
  talkVotes: { delete: via('talkId', 'talks') },
  calendarLinks: { delete: OWN },
  notices: { delete: OWN },
  auditEntries: { scrub: OWN, to: { subject: null } },
  newsReads: { delete: via('announcementId', 'announcements') },
  pagePeople: {
    delete: (table, editionId) =>
      sql`account_id IS NOT NULL AND ${via('pageId', 'pages')(table, editionId)}`,
  },
  videoSeats: { delete: OWN },
  speakers: { scrub: OWN, to: { accountId: null } },
  badgeSheets: { delete: OWN },
  stagedTickets: { delete: via('uploadId', 'uploads') },
  uploads: { delete: OWN },
  importCorrections: { delete: OWN },
  guestImportChanges: { delete: OWN },
  guestImports: { delete: OWN },
  heldRecords: { delete: OWN },
  kioskAlerts: { delete: OWN },
  reviews: { scrub: OWN, to: { note: null, accountId: null } },
  scans: { scrub: OWN, to: { code: null, overrideReason: null, operatorId: null } },
  ticketEdits: { delete: via('ticketId', 'tickets') },
  revokedCodes: { delete: OWN },
  ticketMails: { delete: via('ticketId', 'tickets') },
  // Last, and through the change feed: stations then fetch each ticket with its history scrubbed.
  tickets: { scrub: OWN, to: ANONYMOUS_TICKET },

  badges: ONLY_TICKET_IDS,
  presences: ONLY_TICKET_IDS,
  undos: ONLY_TICKET_IDS,

  blocks: THE_ACCOUNTS,
  files: THE_ACCOUNTS,
  notificationSettings: THE_ACCOUNTS,
  profiles: THE_ACCOUNTS,
  profileTags: THE_ACCOUNTS,
  pushDevices: THE_ACCOUNTS,
  signIns: THE_ACCOUNTS,
  unprovenAccounts: THE_ACCOUNTS,

  announcements: ABOUT_NOBODY,
  newsAreas: ABOUT_NOBODY,
  newsPictures: ABOUT_NOBODY,
  formerTicketTypes: ABOUT_NOBODY,
  badgeTemplates: ABOUT_NOBODY,
  checkpoints: ABOUT_NOBODY,
  containers: ABOUT_NOBODY,
  feedEpochs: ABOUT_NOBODY,
  kioskPolicies: ABOUT_NOBODY,
  pages: ABOUT_NOBODY,
  pairingCodes: ABOUT_NOBODY,
  rehearsals: ABOUT_NOBODY,
  retentions: ABOUT_NOBODY,
  rooms: ABOUT_NOBODY,
  stations: ABOUT_NOBODY,
  talks: ABOUT_NOBODY,
  ticketTypes: ABOUT_NOBODY,
  tracks: ABOUT_NOBODY,
  videoRooms: ABOUT_NOBODY,
  videoServers: ABOUT_NOBODY,
};

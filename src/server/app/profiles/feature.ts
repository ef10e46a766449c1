import { sql } from 'kysely';
import { only, OWN, THE_ACCOUNTS } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import { ticketDetails } from '#shared/ticket-details.ts';
import { answersOf, eraseAnswers } from './answers.ts';
import * as resolvers from './resolvers.ts';
import { addProfilesRoutes } from './routes.ts';
import { ticketsHeldBy, firstEntryOf } from './tickets.ts';

export const profiles: Feature = {
  resolvers: [resolvers],
  routes: [addProfilesRoutes],
  personalData: {
    // A ticket is the organiser's record and still admits, so it is only parted from the account.
    tickets: {
      async read(db, accountId) {
        const tickets = await ticketsHeldBy(db, { accountId });
        return Promise.all(
          tickets.map(async ({ custom, ...ticket }) => ({
            ...ticket,
            details: ticketDetails(JSON.parse(custom) as Record<string, string>),
            answers: await answersOf(db, { accountId, editionId: ticket.editionId }, []),
            checkedInAt: await firstEntryOf(db, ticket.id),
          })),
        );
      },
      async erase(db, id) {
        await eraseAnswers(db, id);
        await db
          .updateTable('tickets')
          .set({ accountId: null })
          .where('accountId', '=', id)
          .execute();
      },
    },
    profile: rowsIn('profiles'),
    tags: rowsIn('profileTags'),
    notificationSettings: rowsIn('notificationSettings'),
    editions: rowsIn('participations'),
    matchmaking: rowsIn('matchTags'),
    consents: rowsIn('consents'),
  },
  anonymising: {
    participations: { delete: OWN },
    matchTags: { delete: OWN },
    // The other kinds are the site's: deleting a refusal here could revive an earlier yes.
    consents: { delete: only(sql`kind = 'sharing'`) },
    notificationSettings: THE_ACCOUNTS,
    profiles: THE_ACCOUNTS,
    profileTags: THE_ACCOUNTS,
  },
};

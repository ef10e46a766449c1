import { ABOUT_NOBODY, ONLY_TICKET_IDS, via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import * as adminResolvers from './admin-resolvers.ts';
import { joinInvitingStands, leaveStandsWithTheRole } from './membership.ts';
import * as resolvers from './resolvers.ts';
import { addExpoRoutes } from './routes.ts';
import { searchStands } from './search.ts';
import * as teamResolvers from './team-resolvers.ts';

export const expo: Feature = {
  modules: ['EXPO'],
  resolvers: [adminResolvers, resolvers, teamResolvers],
  routes: [addExpoRoutes],
  personalData: { standTeams: rowsIn('standStaff') },
  anonymising: {
    standStaff: { delete: via('standId', 'stands') },
    standInvitations: { delete: via('standId', 'stands') },
    standPasses: ONLY_TICKET_IDS,
    stands: ABOUT_NOBODY,
    standCategories: ABOUT_NOBODY,
    standTiers: ABOUT_NOBODY,
    expos: ABOUT_NOBODY,
  },
  search: { stands: searchStands },
  hooks: { linkFollowed: joinInvitingStands, staffRolesSet: leaveStandsWithTheRole },
};

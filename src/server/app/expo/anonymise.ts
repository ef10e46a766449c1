import { ABOUT_NOBODY, ONLY_TICKET_IDS, via, type Rules } from '#server/platform/anonymise-rule.ts';

export const EXPO_RULES: Rules = {
  standStaff: { delete: via('standId', 'stands') },
  standInvitations: { delete: via('standId', 'stands') },
  standPasses: ONLY_TICKET_IDS,
  stands: ABOUT_NOBODY,
  standCategories: ABOUT_NOBODY,
  standTiers: ABOUT_NOBODY,
  expos: ABOUT_NOBODY,
};

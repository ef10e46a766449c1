import { ABOUT_NOBODY, OWN, via, type Rules } from '#server/platform/anonymise-rule.ts';

export const LEADS_RULES: Rules = {
  leadScans: { delete: OWN },
  leads: { delete: OWN },
  benefitClaims: { scrub: via('benefitId', 'benefits'), to: { accountId: null, search: '' } },
  standVotes: { delete: via('standId', 'stands') },
  standRatings: { delete: via('standId', 'stands') },
  benefits: ABOUT_NOBODY,
};

import { OWN, via, type Rules } from '#server/platform/anonymise-rule.ts';

export const PLACEMENT_RULES: Rules = {
  jobApplications: { delete: via('candidateId', 'candidates') },
  cvs: { delete: via('candidateId', 'candidates') },
  candidates: { delete: OWN },
  placementConsents: { delete: OWN },
  jobPosts: { delete: OWN },
  companies: { delete: OWN },
};

import { OWN, via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { exportApplicants } from './export.ts';
import { PLACEMENT_DATA } from './personal-data.ts';
import * as resolvers from './resolvers.ts';
import { addPlacementRoutes } from './routes.ts';

export const placement: Feature = {
  modules: ['JOBS'],
  resolvers: [resolvers],
  routes: [addPlacementRoutes],
  exports: { applicants: { role: 'member', load: exportApplicants } },
  personalData: PLACEMENT_DATA,
  anonymising: {
    jobApplications: { delete: via('candidateId', 'candidates') },
    cvs: { delete: via('candidateId', 'candidates') },
    candidates: { delete: OWN },
    placementConsents: { delete: OWN },
    jobPosts: { delete: OWN },
    companies: { delete: OWN },
  },
};

import { ABOUT_NOBODY, via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import * as adminResolvers from './admin-resolvers.ts';
import { sweepPictureJob } from './pictures.ts';
import * as resolvers from './resolvers.ts';
import { addNewsRoutes } from './routes.ts';
import { publishDueJob, announceJob } from './sending.ts';

export const news: Feature = {
  modules: ['NEWS', 'ADMIN_AVVISI', 'PUSH'],
  resolvers: [adminResolvers, resolvers],
  routes: [addNewsRoutes],
  jobs: [publishDueJob, announceJob, sweepPictureJob],
  personalData: { newsRead: rowsIn('newsReads') },
  anonymising: {
    newsReads: { delete: via('announcementId', 'announcements') },
    announcements: ABOUT_NOBODY,
    newsAreas: ABOUT_NOBODY,
    newsPictures: ABOUT_NOBODY,
  },
};

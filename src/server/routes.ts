import { addBackupRoute } from './backup/route.ts';
import { addBadgeRoutes } from './features/badges/routes.ts';
import { addExportRoute } from './features/exports/route.ts';
import { addGuestListUploadRoute } from './features/guest-list/upload-route.ts';
import { addScansUploadRoute } from './features/stations/scans-import.ts';
import { addSitesRoutes } from './features/sites/routes.ts';
import { addProfilesRoutes } from './features/profiles/routes.ts';
import { addAnalyticsRoutes } from './features/analytics/routes.ts';
import { addProgrammeUploadRoute } from './features/programme/upload-route.ts';
import { addAgendaRoutes } from './features/agenda/routes.ts';
import { addAttendeesRoutes } from './features/attendees/routes.ts';
import { addOfficeRoutes } from './features/office/routes.ts';
import { addNewsRoutes } from './features/news/routes.ts';
import { addPeopleRoutes } from './features/people/routes.ts';
import { addExpoRoutes } from './features/expo/routes.ts';
import { addPlacementRoutes } from './features/placement/routes.ts';

/** All that the hub serves besides GraphQL and the app. */
export const ROUTES = [
  addBackupRoute,
  addBadgeRoutes,
  addExportRoute,
  addGuestListUploadRoute,
  addScansUploadRoute,
  addSitesRoutes,
  addProfilesRoutes,
  addAnalyticsRoutes,
  addProgrammeUploadRoute,
  addAgendaRoutes,
  addAttendeesRoutes,
  addOfficeRoutes,
  addNewsRoutes,
  addPeopleRoutes,
  addExpoRoutes,
  addPlacementRoutes,
];

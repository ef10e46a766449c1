import { addBackupRoute } from './backup/route.ts';
import { addBadgeRoutes } from './door/badges/routes.ts';
import { addExportRoute } from './core/exports/route.ts';
import { addImportRoutes } from './core/imports/route.ts';
import { addScansUploadRoute } from './door/roster/stations/scans-import.ts';
import { addSitesRoutes } from './core/sites/routes.ts';
import { addProfilesRoutes } from './app/profiles/routes.ts';
import { addAnalyticsRoutes } from './office/analytics/routes.ts';
import { addAgendaRoutes } from './app/calendar/routes.ts';
import { addAttendeesRoutes } from './office/attendees/routes.ts';
import { addOfficeRoutes } from './office/admin/routes.ts';
import { addNewsRoutes } from './app/news/routes.ts';
import { addPeopleRoutes } from './app/people/routes.ts';
import { addExpoRoutes } from './app/expo/routes.ts';
import { addPlacementRoutes } from './app/placement/routes.ts';

/** All that the hub serves besides GraphQL and the app. */
export const ROUTES = [
  addBackupRoute,
  addBadgeRoutes,
  addExportRoute,
  addImportRoutes,
  addScansUploadRoute,
  addSitesRoutes,
  addProfilesRoutes,
  addAnalyticsRoutes,
  addAgendaRoutes,
  addAttendeesRoutes,
  addOfficeRoutes,
  addNewsRoutes,
  addPeopleRoutes,
  addExpoRoutes,
  addPlacementRoutes,
];

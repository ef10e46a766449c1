import type { Feature } from '#server/platform/feature.ts';
import { addCalendarRoutes } from './routes.ts';

export const calendar: Feature = {
  modules: ['TIMETABLE'],
  routes: [addCalendarRoutes],
};

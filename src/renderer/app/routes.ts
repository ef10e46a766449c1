import { House, Laptop, Printer } from 'lucide-react';
import type { Route } from '#renderer/domain/route.ts';

// prettier-ignore
export const routes: Route[] = [
  // A path that is set aside, and has no view.
  { path: '/tredo', access: 'anyone', load: async () => ({ default: () => null }) },
  { path: '/styleguide', access: 'signed-in', hides: 'menus', load: () => import('./StyleguidePage.tsx') },
  { path: '/', load: () => import('./HomePage.tsx'),
    menu: { section: 'event', place: 10, label: 'app.menu.home', icon: House } },
  { path: '/ticket/badge', permission: 'workDesk', load: () => import('./DevicesPage.tsx'),
    menu: { section: 'checkIn', place: 40, label: 'app.menu.devices', icon: Printer } },
  { path: '/admin/stations', permission: 'organise', load: () => import('./StationsPage.tsx'),
    menu: { section: 'setUp', place: 80, label: 'app.menu.stations', icon: Laptop } },
  { path: '/setup/:step', permission: 'organise', hides: 'menus', load: () => import('./SetupPage.tsx') },
];

import { ChartColumn } from 'lucide-react';
import type { Route } from '#renderer/domain/route.ts';

// prettier-ignore
export const routes: Route[] = [
  { path: '/admin/dashboard', permission: 'organise', load: () => import('./DashboardPage.tsx'),
    menu: { section: 'checkIn', place: 20, label: 'app.menu.dashboard', icon: ChartColumn } },
];

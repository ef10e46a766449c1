import { History, LayoutDashboard } from 'lucide-react';
import type { Route } from '#renderer/domain/route.ts';

// prettier-ignore
export const routes: Route[] = [
  { path: '/admin/overview', permission: 'organise', load: () => import('./OverviewPage.tsx'),
    menu: { section: 'organise', place: 10, label: 'app.menu.overview', icon: LayoutDashboard } },
  { path: '/admin/audit', permission: 'organise', load: () => import('./AuditPage.tsx'),
    menu: { section: 'setUp', place: 130, label: 'app.menu.audit', icon: History } },
];

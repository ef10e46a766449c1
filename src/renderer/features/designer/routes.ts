import { IdCard } from 'lucide-react';
import type { Route } from '#renderer/domain/route.ts';

// prettier-ignore
export const routes: Route[] = [
  { path: '/admin/badges', permission: 'organise', load: () => import('./DesignerPage.tsx'),
    menu: { section: 'setUp', place: 60, label: 'app.menu.badges', icon: IdCard } },
  { path: '/admin/attendance/certificate', permission: 'organise', load: () => import('./CertificatePage.tsx') },
];

import { Inbox } from 'lucide-react';
import type { Route } from '#renderer/domain/route.ts';

// prettier-ignore
export const routes: Route[] = [
  { path: '/admin/review', permission: 'supervise', load: () => import('./ReviewPage.tsx'),
    menu: { section: 'checkIn', place: 30, label: 'app.menu.review', icon: Inbox } },
];

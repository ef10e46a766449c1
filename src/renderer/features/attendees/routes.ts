import { BookUser } from 'lucide-react';
import type { Route } from '#renderer/domain/route.ts';

// prettier-ignore
export const routes: Route[] = [
  { path: '/admin/attendees', permission: 'organise', load: () => import('./AttendeesPage.tsx'),
    menu: { section: 'organise', place: 20, label: 'app.menu.attendees', icon: BookUser } },
];

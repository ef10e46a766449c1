import { FileUp } from 'lucide-react';
import type { Route } from '#renderer/domain/route.ts';

// prettier-ignore
export const routes: Route[] = [
  { path: '/admin/guests/import', permission: 'organise', load: () => import('./ImportPage.tsx'),
    menu: { section: 'setUp', place: 30, label: 'app.menu.guestList', icon: FileUp } },
];

import { ListPlus } from 'lucide-react';
import type { Route } from '#renderer/domain/route.ts';

// prettier-ignore
export const routes: Route[] = [
  { path: '/admin/fields', permission: 'organise', load: () => import('./FieldsPage.tsx'),
    menu: { section: 'setUp', place: 45, label: 'app.menu.fields', icon: ListPlus } },
];

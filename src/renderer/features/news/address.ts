import { useLocation } from 'react-router';
import type { AnnouncementKind } from '#shared/news.ts';

export const ADMIN_PATH: Record<AnnouncementKind, string> = {
  news: '/admin/status',
  push: '/push/notifications/manage',
};

/** News and pushes share their pages in the back office. */
export const useKind = (): AnnouncementKind =>
  useLocation().pathname.toLowerCase().startsWith(ADMIN_PATH.push) ? 'push' : 'news';

/** 0, which nothing has, for whatever is not an id. */
export const idIn = (part = ''): number => (/^\d{1,9}$/.test(part) ? Number(part) : 0);

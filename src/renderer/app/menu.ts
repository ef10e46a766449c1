import type { ParseKeys } from 'i18next';
import { ChartColumn, ClipboardCheck, DoorOpen, FileUp, IdCard, Inbox } from 'lucide-react';
import { Laptop, Printer, ScanLine, TabletSmartphone, type LucideIcon } from 'lucide-react';
import type { Permission } from '#shared/roles.ts';

export interface MenuItem {
  to: string;
  label: Extract<ParseKeys, `app.menu.${string}`>;
  icon: LucideIcon;
  permission?: Permission;
}

export interface MenuSection {
  title: MenuItem['label'];
  items: MenuItem[];
}

/** On a phone, the first items that the viewer may use make the bottom bar. */
export const MENU: MenuSection[] = [
  {
    title: 'app.menu.checkIn',
    items: [
      { to: '/ticket/scan', label: 'app.menu.desk', icon: ScanLine, permission: 'workDesk' },
      {
        to: '/admin/dashboard',
        label: 'app.menu.dashboard',
        icon: ChartColumn,
        permission: 'organise',
      },
      { to: '/admin/review', label: 'app.menu.review', icon: Inbox, permission: 'supervise' },
      { to: '/ticket/badge', label: 'app.menu.devices', icon: Printer, permission: 'workDesk' },
      {
        to: '/ticket/readiness',
        label: 'app.menu.readiness',
        icon: ClipboardCheck,
        permission: 'workDesk',
      },
    ],
  },
  {
    title: 'app.menu.setUp',
    items: [
      {
        to: '/admin/guests/import',
        label: 'app.menu.guestList',
        icon: FileUp,
        permission: 'organise',
      },
      { to: '/admin/badges', label: 'app.menu.badges', icon: IdCard, permission: 'organise' },
      {
        to: '/admin/checkpoints',
        label: 'app.menu.checkpoints',
        icon: DoorOpen,
        permission: 'organise',
      },
      { to: '/admin/stations', label: 'app.menu.stations', icon: Laptop, permission: 'organise' },
      {
        to: '/admin/kiosk',
        label: 'app.menu.kiosk',
        icon: TabletSmartphone,
        permission: 'organise',
      },
    ],
  },
];

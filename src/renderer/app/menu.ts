import type { ParseKeys } from 'i18next';
import { Armchair, Bell, BellRing, BookUser, BriefcaseBusiness, Building2 } from 'lucide-react';
import { CalendarCog, CalendarDays, CalendarHeart, CalendarRange } from 'lucide-react';
import { ChartColumn, CircleUserRound, ClipboardCheck, Contact } from 'lucide-react';
import { DatabaseBackup, DoorOpen, FileUp, Files, Flag, Gift, Handshake } from 'lucide-react';
import { History, House, IdCard, Inbox, KeyRound, Laptop, LayoutDashboard } from 'lucide-react';
import { Mail, Megaphone, MessageCircle, Newspaper, Palette, Printer } from 'lucide-react';
import { QrCode, ScanLine, Store, TabletSmartphone, Tickets, Trophy, Users } from 'lucide-react';
import { UsersRound, Video, type LucideIcon } from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import type { Role } from '#shared/roles.ts';
import type { Module } from '#shared/site.ts';

type Label = Extract<ParseKeys, `app.menu.${string}`>;

/** It is shown to those who can open its route, whose row names the module and the permission. */
export interface MenuItem {
  to: string;
  label: Label;
  icon: LucideIcon;
  /** The line under its tile on the home page. */
  hint?: Extract<ParseKeys, `app.home.${string}`>;
  /** One that the route itself does not ask for. */
  module?: Module;
  /** Shown only to those who hold it. */
  role?: Role;
  /** Draws its `UnreadMark`. */
  Mark?: ComponentType;
}

/** The edition's custom pages follow these. */
// prettier-ignore
export const ATTENDEE_MENU: MenuItem[] = [
  { to: '/', label: 'app.menu.home', icon: House },
  { to: '/timetable', label: 'app.menu.programme', icon: CalendarDays, hint: 'app.home.programme' },
  { to: '/my-agenda', label: 'app.menu.myAgenda', icon: CalendarHeart, hint: 'app.home.myAgenda' },
  { to: '/user/badge', label: 'app.menu.myBadge', icon: QrCode, hint: 'app.home.myBadge' },
  { to: '/my-stand', label: 'app.menu.myStand', icon: Store, hint: 'app.home.myStand', role: 'exhibitor-manager' },
  { to: '/jobs/manager', label: 'app.menu.recruiting', icon: Building2, hint: 'app.home.recruiting', role: 'company-manager' },
  { to: '/notifications/all', label: 'app.menu.news', icon: Newspaper, hint: 'app.home.news', Mark: lazy(() => import('#renderer/features/news/NewsMark.tsx')) },
  { to: '/push/notifications', label: 'app.menu.inbox', icon: Bell, hint: 'app.home.inbox', Mark: lazy(() => import('#renderer/features/news/InboxMark.tsx')) },
  { to: '/expo/all', label: 'app.menu.expo', icon: Store, hint: 'app.home.expo' },
  { to: '/benefit', label: 'app.menu.benefits', icon: Gift, hint: 'app.home.benefits' },
  { to: '/people/networking', label: 'app.menu.people', icon: Users, hint: 'app.home.people', module: 'NETWORKING' },
  { to: '/chat', label: 'app.menu.chat', icon: MessageCircle, hint: 'app.home.chat', Mark: lazy(() => import('#renderer/features/chat/ChatMark.tsx')) },
  { to: '/user/appointments', label: 'app.menu.meetings', icon: Handshake, hint: 'app.home.meetings', Mark: lazy(() => import('#renderer/features/meetings/MeetingsMark.tsx')) },
  { to: '/contacts', label: 'app.menu.contacts', icon: Contact, hint: 'app.home.contacts' },
  { to: '/videochat', label: 'app.menu.video', icon: Video, hint: 'app.home.video' },
  { to: '/jobs/announces', label: 'app.menu.jobs', icon: BriefcaseBusiness, hint: 'app.home.jobs' },
  { to: '/user', label: 'app.menu.profile', icon: CircleUserRound, hint: 'app.home.profile' },
];

// prettier-ignore
export const STAFF_MENU: { title: Label; items: MenuItem[] }[] = [
  {
    title: 'app.menu.checkIn',
    items: [
      { to: '/ticket/scan', label: 'app.menu.desk', icon: ScanLine },
      { to: '/admin/dashboard', label: 'app.menu.dashboard', icon: ChartColumn },
      { to: '/admin/review', label: 'app.menu.review', icon: Inbox },
      { to: '/ticket/badge', label: 'app.menu.devices', icon: Printer },
      { to: '/ticket/readiness', label: 'app.menu.readiness', icon: ClipboardCheck },
    ],
  },
  {
    title: 'app.menu.organise',
    items: [
      { to: '/admin/overview', label: 'app.menu.overview', icon: LayoutDashboard },
      { to: '/admin/attendees', label: 'app.menu.attendees', icon: BookUser },
      { to: '/admin/programme', label: 'app.menu.editProgramme', icon: CalendarCog },
      { to: '/admin/status', label: 'app.menu.editNews', icon: Megaphone },
      { to: '/push/notifications/manage', label: 'app.menu.editPush', icon: BellRing },
      { to: '/admin/pages', label: 'app.menu.pages', icon: Files },
      { to: '/admin/expo', label: 'app.menu.editExpo', icon: Store },
      { to: '/admin/voting', label: 'app.menu.voting', icon: Trophy },
      { to: '/jobs/admin/company', label: 'app.menu.companies', icon: Building2 },
      { to: '/admin/meetings', label: 'app.menu.meetingSetup', icon: Armchair },
      { to: '/admin/reports', label: 'app.menu.reports', icon: Flag },
    ],
  },
  {
    title: 'app.menu.setUp',
    items: [
      { to: '/admin/site', label: 'app.menu.site', icon: Palette },
      { to: '/admin/editions', label: 'app.menu.editions', icon: CalendarRange },
      { to: '/admin/guests/import', label: 'app.menu.guestList', icon: FileUp },
      { to: '/admin/ticket-types', label: 'app.menu.ticketTypes', icon: Tickets },
      { to: '/admin/codes', label: 'app.menu.codes', icon: KeyRound },
      { to: '/admin/badges', label: 'app.menu.badges', icon: IdCard },
      { to: '/admin/checkpoints', label: 'app.menu.checkpoints', icon: DoorOpen },
      { to: '/admin/stations', label: 'app.menu.stations', icon: Laptop },
      { to: '/admin/kiosk', label: 'app.menu.kiosk', icon: TabletSmartphone },
      { to: '/admin/staff', label: 'app.menu.staff', icon: UsersRound },
      { to: '/admin/mail', label: 'app.menu.mail', icon: Mail },
      { to: '/admin/backups', label: 'app.menu.backups', icon: DatabaseBackup },
      { to: '/admin/audit', label: 'app.menu.audit', icon: History },
    ],
  },
];

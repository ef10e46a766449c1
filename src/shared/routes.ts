// Every path of the app. Any of them may follow /e/CONTAINER/EDITION, which names the edition.
import type { Permission } from './roles.ts';
import type { Module } from './site.ts';

/** What a list scrolls back to. */
export type Visited = 'room' | 'speech' | 'jobOffer';

export interface Route {
  path: string;
  /** Other paths of the same page. */
  aliases?: readonly string[];
  redirect?: string;
  /** The row whose page shows this path too. */
  shownBy?: string;
  /** By default, those who have a role in the edition. */
  access?: 'anyone' | 'signed-out' | 'signed-in';
  /** One of these must be on. */
  modules?: readonly Module[];
  /** Where to go when none is, in place of being told so. */
  whenOff?: string;
  permission?: Permission;
  hides?: 'menus' | 'bottom-bar';
  /** The address of this page never names the edition. */
  unprefixed?: true;
  keepsScroll?: true;
  /** Each is forgotten on going to a page that does not keep it. */
  keeps?: readonly Visited[];
}

export const LOGIN_PATH = '/auth/login';

const toSignUp = { redirect: '/auth/signup' } as const;
const outside = { access: 'signed-in', hides: 'menus', unprefixed: true } as const;
const step = { shownBy: '/onboarding/:step?', whenOff: '/onboarding', hides: 'menus' } as const;
const timetable = { modules: ['TIMETABLE'] } as const;
const newsAdmin = { modules: ['ADMIN_AVVISI'], permission: 'organise' } as const;
const pushAdmin = { modules: ['PUSH'], permission: 'organise' } as const;
const jobs = { modules: ['JOBS'], keeps: ['jobOffer'] } as const;
const NOTIFYING = ['NEWS', 'TIMETABLE', 'MEETING', 'NETWORKING'] as const;

// prettier-ignore
const TABLE = [
  { path: '/pages/:slug', redirect: LOGIN_PATH },
  { path: '/auth', redirect: LOGIN_PATH },
  { path: LOGIN_PATH, access: 'signed-out', unprefixed: true },
  { path: '/auth/recover', access: 'signed-out' },
  { path: '/auth/signup/:id_product?/:mode?', access: 'signed-out' },
  { path: '/auth/joincode', aliases: ['/joincode'], ...toSignUp },
  { path: '/auth/accreditation', aliases: ['/accreditation'], ...toSignUp },
  { path: '/auth/accreditation/code', aliases: ['/accreditation/code'], ...toSignUp },
  { path: '/auth/accreditation/register', aliases: ['/accreditation/register'], ...toSignUp },
  { path: '/auth/onboarding', ...toSignUp },
  { path: '/claim', access: 'anyone' },
  { path: '/tredo', access: 'anyone' },

  { path: '/styleguide', access: 'signed-in', hides: 'menus' },
  { path: '/no-participant', ...outside },
  { path: '/change-event', ...outside },
  { path: '/change-event/:id_event_container/change-edition', ...outside },

  { path: '/' },
  { path: '/page/:id_page' },

  { path: '/onboarding/:step?', hides: 'menus' },
  { path: '/onboarding/home', ...step },
  { path: '/onboarding/profile', ...step },
  { path: '/onboarding/matchmaking', ...step, modules: ['MATCHMAKING'] },
  { path: '/onboarding/networking', ...step, modules: ['NETWORKING'] },
  { path: '/onboarding/push', ...step },
  { path: '/onboarding/notification', ...step, modules: NOTIFYING },
  { path: '/onboarding/videochat', ...step, modules: ['VIDEOCHAT'] },
  { path: '/onboarding/policy', ...step },
  { path: '/onboarding/appointment', ...step, modules: ['MEETING'] },

  { path: '/user' },
  { path: '/user/profile' },
  { path: '/user/password' },
  { path: '/user/badge' },
  { path: '/user/matchmaking', modules: ['MATCHMAKING'] },
  { path: '/user/networking', modules: ['NETWORKING'] },
  { path: '/user/notifications' },
  { path: '/user/policy' },
  { path: '/user/certificates' },
  { path: '/user/job_placement', modules: ['JOBS'] },
  { path: '/user/program_view_mode' },
  { path: '/user/appointments', modules: ['MEETING'] },
  { path: '/user/developers' },

  { path: '/timetable', ...timetable, keepsScroll: true, keeps: ['speech'] },
  { path: '/rooms', ...timetable, keeps: ['room'] },
  { path: '/rooms/day/:day', ...timetable, keeps: ['room'] },
  { path: '/rooms/day/:day/:room_id', ...timetable, keeps: ['room', 'speech'] },
  { path: '/rooms/:room_id', ...timetable, keeps: ['room', 'speech'] },
  { path: '/my-agenda', ...timetable },
  { path: '/my-agenda/day/:day', ...timetable },
  { path: '/speech/:speech_id', ...timetable, keeps: ['speech'] },
  { path: '/live/:status', ...timetable },

  { path: '/expo/:id_expo', modules: ['EXPO'], keepsScroll: true },
  { path: '/expo/:id_expo/stand/:id_stand', aliases: ['/stand/:id_stand'], modules: ['EXPO'] },
  { path: '/expo/:id_expo/stand/:id_stand/vote', modules: ['EXPO.competition', 'EXPO.rating'] },
  { path: '/benefit', modules: ['EXPO.benefit'] },

  { path: '/people/networking', keepsScroll: true },
  { path: '/people/:id_page', modules: ['PEOPLE_PAGE'] },
  { path: '/people/user/:id_user', aliases: ['/user/:id_user'] },
  { path: '/people/custom/:id_user' },
  { path: '/chat', modules: ['CHAT'] },
  { path: '/chat/:id', modules: ['CHAT'], hides: 'bottom-bar' },
  { path: '/appointment/:id_appointment', modules: ['VIDEOCHAT'] },
  { path: '/videochat', modules: ['VIDEOCHAT'] },
  { path: '/contacts', modules: ['CONTACT_EXCHANGE'] },
  { path: '/contacts/scan', modules: ['CONTACT_EXCHANGE'] },

  { path: '/notifications/:id_news', modules: ['NEWS'] },
  { path: '/notification/:id_news/:id_single_news', modules: ['NEWS'] },
  { path: '/admin/status', ...newsAdmin },
  { path: '/admin/status/create', ...newsAdmin },
  { path: '/admin/status/edit/:id_notification', ...newsAdmin },
  { path: '/push/notifications', modules: ['PUSH'] },
  { path: '/push/notifications/:status', modules: ['PUSH'] },
  { path: '/push/notifications/manage', ...pushAdmin },
  { path: '/push/notifications/manage/create', ...pushAdmin },
  { path: '/push/notifications/manage/edit/:id', ...pushAdmin },

  { path: '/jobs/manager', ...jobs },
  { path: '/jobs/manager/all', ...jobs },
  { path: '/jobs/manager/posted', ...jobs },
  { path: '/jobs/manager/drafted', ...jobs },
  { path: '/jobs/manager/add', ...jobs },
  { path: '/jobs/manager/job_post/:id_job_post', ...jobs },
  { path: '/jobs/manager/job_post/:id_job_post/edit', ...jobs },
  { path: '/jobs/manager/job_post/:id_job_post/applicants', ...jobs },
  { path: '/jobs/announces', ...jobs },
  { path: '/jobs/announces/job_offer/:id_job_post', ...jobs },
  { path: '/jobs/admin/company', ...jobs, permission: 'organise' },

  { path: '/ticket/scan', permission: 'workDesk' },
  { path: '/ticket/badge', permission: 'workDesk' },
  { path: '/ticket/readiness', permission: 'workDesk' },
  { path: '/admin/review', permission: 'supervise' },
  { path: '/admin/dashboard', permission: 'organise' },
  { path: '/admin/guests/import', permission: 'organise' },
  { path: '/admin/badges', permission: 'organise' },
  { path: '/admin/checkpoints', permission: 'organise' },
  { path: '/admin/stations', permission: 'organise' },
  { path: '/admin/kiosk', permission: 'organise' },
  { path: '/admin/codes', permission: 'organise' },
  { path: '/admin/staff', permission: 'organise' },
  { path: '/admin/mail', permission: 'organise' },
  { path: '/admin/programme', ...timetable, permission: 'organise' },
  { path: '/admin/programme/import', ...timetable, permission: 'organise' },
  { path: '/admin/overview', permission: 'organise' },
  { path: '/admin/audit', permission: 'organise' },
  { path: '/admin/backups', permission: 'organise' },
  { path: '/admin/attendees', permission: 'organise' },
  { path: '/admin/site', permission: 'organise' },
  { path: '/admin/editions', permission: 'organise' },
  { path: '/admin/ticket-types', permission: 'organise' },
  { path: '/admin/pages/:id?', permission: 'organise' },
  { path: '/admin/reports', permission: 'organise' },
  { path: '/admin/meetings', modules: ['MEETING'], permission: 'organise' },
  { path: '/my-stand', modules: ['EXPO'] },
  { path: '/admin/expo', modules: ['EXPO'], permission: 'organise' },
  { path: '/admin/voting', modules: ['EXPO.competition', 'EXPO.rating'], permission: 'organise' },
  { path: '/setup/:step', permission: 'organise', hides: 'menus' },
] as const satisfies readonly Route[];

export type RoutePath = (typeof TABLE)[number]['path'];
export const APP_ROUTES: readonly Route[] = TABLE;

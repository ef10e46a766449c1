import type { ComponentType } from 'react';
import type { RoutePath } from '#shared/routes.ts';

type Load = () => Promise<{ default: ComponentType }>;

/** Each page's code, fetched on its first visit. A route that has none here is an unknown path. */
// prettier-ignore
export const PAGES: Partial<Record<string, Load>> = {
  '/auth/login': () => import('#renderer/features/sign-in/SignInPage.tsx'),
  '/auth/recover': () => import('#renderer/features/account/RecoverPage.tsx'),
  '/auth/signup/:id_product?/:mode?': () => import('#renderer/features/account/SignUpPage.tsx'),
  '/claim': () => import('#renderer/features/account/ClaimPage.tsx'),
  // A path that is set aside, and has no view.
  '/tredo': async () => ({ default: () => null }),

  '/styleguide': () => import('./StyleguidePage.tsx'),
  '/no-participant': () => import('#renderer/features/sign-in/NoParticipantPage.tsx'),
  '/change-event': () => import('#renderer/features/editions/ChangeEventPage.tsx'),
  '/change-event/:id_event_container/change-edition': () => import('#renderer/features/editions/ChangeEditionPage.tsx'),

  '/': () => import('./HomePage.tsx'),
  '/page/:id_page': () => import('#renderer/features/pages/CustomPage.tsx'),
  '/onboarding/:step?': () => import('#renderer/features/onboarding/OnboardingPage.tsx'),

  '/user': () => import('#renderer/features/user/UserHubPage.tsx'),
  '/user/profile': () => import('#renderer/features/user/ProfilePage.tsx'),
  '/user/password': () => import('#renderer/features/account/PasswordPage.tsx'),
  '/user/badge': () => import('#renderer/features/user/BadgePage.tsx'),
  '/user/matchmaking': () => import('#renderer/features/user/MatchmakingPage.tsx'),
  '/user/networking': () => import('#renderer/features/user/NetworkingPage.tsx'),
  '/user/notifications': () => import('#renderer/features/user/NotificationsPage.tsx'),
  '/user/policy': () => import('#renderer/features/user/PolicyPage.tsx'),
  '/user/certificates': () => import('#renderer/features/user/CertificatesPage.tsx'),
  '/user/program_view_mode': () => import('#renderer/features/user/ProgramViewPage.tsx'),
  '/user/developers': () => import('#renderer/features/user/DevelopersPage.tsx'),

  '/ticket/scan': () => import('#renderer/features/desk/DeskPage.tsx'),
  '/ticket/badge': () => import('./DevicesPage.tsx'),
  '/ticket/readiness': () => import('#renderer/features/readiness/ReadinessPage.tsx'),
  '/admin/review': () => import('#renderer/features/review/ReviewPage.tsx'),
  '/admin/dashboard': () => import('#renderer/features/dashboard/DashboardPage.tsx'),
  '/admin/guests/import': () => import('#renderer/features/guest-list/ImportPage.tsx'),
  '/admin/badges': () => import('#renderer/features/designer/DesignerPage.tsx'),
  '/admin/checkpoints': () => import('#renderer/features/checkpoints/CheckpointsPage.tsx'),
  '/admin/stations': () => import('./StationsPage.tsx'),
  '/admin/kiosk': () => import('#renderer/features/kiosk/KioskOptionsPage.tsx'),
  '/admin/codes': () => import('#renderer/features/account/CodesPage.tsx'),
  '/admin/staff': () => import('#renderer/features/account/StaffPage.tsx'),
  '/admin/mail': () => import('#renderer/features/account/MailSettingsPage.tsx'),
  '/setup/:step': () => import('./SetupPage.tsx'),

  '/timetable': () => import('#renderer/features/programme/TimetablePage.tsx'),
  '/rooms': () => import('#renderer/features/programme/RoomsPage.tsx'),
  '/rooms/day/:day': () => import('#renderer/features/programme/RoomsPage.tsx'),
  '/rooms/day/:day/:room_id': () => import('#renderer/features/programme/RoomsPage.tsx'),
  '/rooms/:room_id': () => import('#renderer/features/programme/RoomsPage.tsx'),
  '/my-agenda': () => import('#renderer/features/programme/AgendaPage.tsx'),
  '/my-agenda/day/:day': () => import('#renderer/features/programme/AgendaPage.tsx'),
  '/speech/:speech_id': () => import('#renderer/features/programme/SpeechPage.tsx'),
  '/live/:status': () => import('#renderer/features/programme/LivePage.tsx'),
  '/people/custom/:id_user': () => import('#renderer/features/programme/SpeakerPage.tsx'),
  '/admin/programme': () => import('#renderer/features/programme-editor/EditorPage.tsx'),
  '/admin/programme/import': () => import('#renderer/features/programme-editor/ImportProgrammePage.tsx'),

  '/admin/overview': () => import('#renderer/features/overview/OverviewPage.tsx'),
  '/admin/audit': () => import('#renderer/features/overview/AuditPage.tsx'),

  '/admin/backups': () => import('#renderer/features/backups/BackupsPage.tsx'),
  '/admin/attendees': () => import('#renderer/features/attendees/AttendeesPage.tsx'),
  '/admin/site': () => import('#renderer/features/office/SitePage.tsx'),
  '/admin/editions': () => import('#renderer/features/office/EditionsPage.tsx'),
  '/admin/ticket-types': () => import('#renderer/features/office/TicketTypesPage.tsx'),
  '/admin/pages/:id?': () => import('#renderer/features/page-editor/PagesPage.tsx'),
  '/people/:id_page': () => import('#renderer/features/pages/PeoplePage.tsx'),
  '/notifications/:id_news': () => import('#renderer/features/news/FeedPage.tsx'),
  '/notification/:id_news/:id_single_news': () => import('#renderer/features/news/NewsItemPage.tsx'),
  '/admin/status': () => import('#renderer/features/news/AdminListPage.tsx'),
  '/admin/status/create': () => import('#renderer/features/news/AdminEditPage.tsx'),
  '/admin/status/edit/:id_notification': () => import('#renderer/features/news/AdminEditPage.tsx'),
  '/push/notifications': () => import('#renderer/features/news/InboxPage.tsx'),
  '/push/notifications/:status': () => import('#renderer/features/news/InboxPage.tsx'),
  '/push/notifications/manage': () => import('#renderer/features/news/AdminListPage.tsx'),
  '/push/notifications/manage/create': () => import('#renderer/features/news/AdminEditPage.tsx'),
  '/push/notifications/manage/edit/:id': () => import('#renderer/features/news/AdminEditPage.tsx'),

  '/people/networking': () => import('#renderer/features/people/DirectoryPage.tsx'),
  '/people/user/:id_user': () => import('#renderer/features/people/PersonPage.tsx'),
  '/admin/reports': () => import('#renderer/features/people/ReportsPage.tsx'),

  '/contacts': () => import('#renderer/features/contacts/ContactsPage.tsx'),
  '/contacts/scan': () => import('#renderer/features/contacts/ScanContactPage.tsx'),
  '/chat': () => import('#renderer/features/chat/ChatPage.tsx'),
  '/chat/:id': () => import('#renderer/features/chat/ChatPage.tsx'),
  '/user/appointments': () => import('#renderer/features/meetings/MeetingsPage.tsx'),
  '/admin/meetings': () => import('#renderer/features/meetings/MeetingSetupPage.tsx'),

  '/videochat': () => import('#renderer/features/video/VideoChatPage.tsx'),
  '/appointment/:id_appointment': () => import('#renderer/features/video/AppointmentPage.tsx'),
} satisfies Partial<Record<RoutePath, Load>>;

import type { ComponentType } from 'react';
import { createBrowserRouter, type RouteObject } from 'react-router';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Needs, Redirect, SignedIn, SignedOut } from './guards.tsx';
import { Home } from './Home.tsx';
import { Layout } from './Layout.tsx';
import { PageCrash } from './PageCrash.tsx';

/** A page whose code is fetched when it is first visited. */
const page = (path: string, load: () => Promise<{ default: ComponentType }>): RouteObject => ({
  path,
  lazy: async () => ({ Component: (await load()).default }),
});

const toLogin = <Redirect to="/auth/login" />;

const ROUTES: RouteObject[] = [
  {
    path: 'auth',
    element: <SignedOut />,
    children: [
      { index: true, element: toLogin },
      page('recover', () => import('#renderer/features/account/RecoverPage.tsx')),
      page('signup/:id_product?/:mode?', () => import('#renderer/features/account/SignUpPage.tsx')),
      page('login', () => import('#renderer/features/sign-in/SignInPage.tsx')),
    ],
  },
  {
    element: <SignedIn />,
    children: [
      page('onboarding/:step?', () => import('#renderer/features/onboarding/OnboardingPage.tsx')),
      page('no-participant', () => import('#renderer/features/sign-in/NoParticipantPage.tsx')),
      {
        element: <Needs permission="organise" />,
        children: [page('setup/:step', () => import('./SetupPage.tsx'))],
      },
      {
        element: <Layout />,
        children: [
          { index: true, element: <Home /> },
          page('user', () => import('#renderer/features/user/UserHubPage.tsx')),
          page('user/profile', () => import('#renderer/features/user/ProfilePage.tsx')),
          page('user/password', () => import('#renderer/features/account/PasswordPage.tsx')),
          page('user/badge', () => import('#renderer/features/user/BadgePage.tsx')),
          page('user/matchmaking', () => import('#renderer/features/user/MatchmakingPage.tsx')),
          page('user/networking', () => import('#renderer/features/user/NetworkingPage.tsx')),
          page('user/notifications', () => import('#renderer/features/user/NotificationsPage.tsx')),
          page('user/policy', () => import('#renderer/features/user/PolicyPage.tsx')),
          page('user/certificates', () => import('#renderer/features/user/CertificatesPage.tsx')),
          page(
            'user/program_view_mode',
            () => import('#renderer/features/user/ProgramViewPage.tsx'),
          ),
          page('user/developers', () => import('#renderer/features/user/DevelopersPage.tsx')),
          {
            element: <Needs permission="workDesk" />,
            children: [
              page('ticket/scan', () => import('#renderer/features/desk/DeskPage.tsx')),
              page(
                'ticket/readiness',
                () => import('#renderer/features/readiness/ReadinessPage.tsx'),
              ),
              page('ticket/badge', () => import('./DevicesPage.tsx')),
            ],
          },
          {
            element: <Needs permission="supervise" />,
            children: [
              page('admin/review', () => import('#renderer/features/review/ReviewPage.tsx')),
            ],
          },
          {
            element: <Needs permission="organise" />,
            children: [
              page(
                'admin/dashboard',
                () => import('#renderer/features/dashboard/DashboardPage.tsx'),
              ),
              page('admin/codes', () => import('#renderer/features/account/CodesPage.tsx')),
              page('admin/staff', () => import('#renderer/features/account/StaffPage.tsx')),
              page('admin/mail', () => import('#renderer/features/account/MailSettingsPage.tsx')),
              page('admin/stations', () => import('./StationsPage.tsx')),
              page(
                'admin/checkpoints',
                () => import('#renderer/features/checkpoints/CheckpointsPage.tsx'),
              ),
              page('admin/kiosk', () => import('#renderer/features/kiosk/KioskOptionsPage.tsx')),
              page('admin/badges', () => import('#renderer/features/designer/DesignerPage.tsx')),
              page(
                'admin/guests/import',
                () => import('#renderer/features/guest-list/ImportPage.tsx'),
              ),
            ],
          },
        ],
      },
    ],
  },
  page('claim', () => import('#renderer/features/account/ClaimPage.tsx')),
  { path: '*', element: toLogin },
];

export const router = createBrowserRouter([
  { children: ROUTES, HydrateFallback: LoadingScreen, ErrorBoundary: PageCrash },
]);

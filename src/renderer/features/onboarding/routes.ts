import type { Route } from '#renderer/domain/route.ts';

const step = { whenOff: '/onboarding', hides: 'menus' } as const;
const NOTIFYING = ['NEWS', 'TIMETABLE', 'MEETING', 'NETWORKING'] as const;

// prettier-ignore
export const routes: Route[] = [
  { path: '/onboarding/:step?', hides: 'menus', load: () => import('./OnboardingPage.tsx') },
  { path: '/onboarding/home', ...step },
  { path: '/onboarding/profile', ...step },
  { path: '/onboarding/matchmaking', ...step, modules: ['MATCHMAKING'] },
  { path: '/onboarding/networking', ...step, modules: ['NETWORKING'] },
  { path: '/onboarding/push', ...step },
  { path: '/onboarding/notification', ...step, modules: NOTIFYING },
  { path: '/onboarding/videochat', ...step, modules: ['VIDEOCHAT'] },
  { path: '/onboarding/policy', ...step },
  { path: '/onboarding/appointment', ...step, modules: ['MEETING'] },
];

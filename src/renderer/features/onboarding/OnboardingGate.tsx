import { useTimeout } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useOwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { can } from '#shared/roles.ts';
import { SECOND } from '#shared/time.ts';
import { useAccountLanguage } from './use-account-language.ts';

const PATIENCE = 3 * SECOND;
/** Someone in the queue needs their ticket, and someone who refuses the policy must be able to leave. */
const ALWAYS_OPEN = /\/(onboarding(\/\w+)?|user\/(badge|policy))\/?$/;

/** Sends attendees to onboarding until it is done. It never holds up staff, nor anyone offline. */
export function OnboardingGate(): ReactNode {
  const { profile, error } = useOwnProfile();
  const { roles } = useViewer();
  const { pathname, search, hash } = useLocation();
  const [waited, setWaited] = useState(false);
  useTimeout(() => setWaited(true), PATIENCE, { autoInvoke: true });
  useAccountLanguage(profile);

  if (can(roles, 'workDesk') || ALWAYS_OPEN.test(pathname) || !navigator.onLine) return <Outlet />;
  if (!profile) return error || waited ? <Outlet /> : <LoadingScreen />;
  const { nextStep } = profile.onboarding;
  if (!nextStep) return <Outlet />;
  const edition = /^\/e\/[^/]+\/[^/]+/.exec(pathname)?.[0] ?? '';
  const to = { pathname: `${edition}/onboarding/${nextStep}`, search };
  return <Navigate to={to} state={{ from: pathname + search + hash }} replace />;
}

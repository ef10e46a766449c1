import { Box, Button, Container, Group, Progress, Stack, Text, Title } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { LanguageMenu } from '#renderer/domain/LanguageMenu.tsx';
import { useOwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { StepContext } from '#renderer/domain/profile/SettingsForm.tsx';
import { useSignOut } from '#renderer/domain/sign-in.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import type { OnboardingStep } from '#shared/profile.ts';
import { CompleteOnboardingStepDocument } from './operations.generated.ts';
import { STEP_FORMS } from './steps.tsx';
import { useAccountLanguage } from './use-account-language.ts';

function TopBar(): ReactNode {
  const { t } = useTranslation();
  const signOut = useSignOut();
  return (
    <Group component="header" gap="xs" wrap="nowrap" py="sm">
      <Text fw={700} truncate flex={1}>
        {useSite().editionName}
      </Text>
      <LanguageMenu />
      <Button variant="default" size="xs" onClick={() => signOut()}>
        {t('signIn.signOut')}
      </Button>
    </Group>
  );
}

/** Takes the focus as its step opens, so that a screen reader starts from the top. */
function Heading({ step, changed }: { step: OnboardingStep; changed: boolean }): ReactNode {
  const { t } = useTranslation();
  const { editionName: event } = useSite();
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    title.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step]);
  return (
    <div>
      <Title ref={title} order={1} size="h2" tabIndex={-1} style={{ outline: 'none' }}>
        {t(`onboarding.steps.${step}.title`, { event })}
      </Title>
      <Text c="dimmed" mt={4}>
        {t(changed ? 'onboarding.policyChanged' : `onboarding.steps.${step}.text`)}
      </Text>
    </div>
  );
}

export default function OnboardingPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const navigate = useNavigate();
  const { pathname, search, state } = useLocation();
  const asked = useParams().step;
  const { profile, error, retry } = useOwnProfile();
  useAccountLanguage(profile);
  const isHere = useRef(true);
  useEffect(() => void (isHere.current = Boolean(profile?.onboarding.nextStep)));
  const base = pathname.replace(/\/onboarding.*/, '');
  const [from] = useState((state as { from?: string } | null)?.from ?? `${base || '/'}${search}`);
  if (!profile) return <Waiting error={error} reload={retry} />;

  const { steps, nextStep } = profile.onboarding;
  if (!nextStep) return <Navigate to={from} replace />;
  const pathOf = (step: OnboardingStep): string => `${base}/onboarding/${step}${search}`;
  const step = steps.slice(0, steps.indexOf(nextStep) + 1).find((open) => open === asked);
  if (!step) return <Navigate to={pathOf(nextStep)} state={{ from }} replace />;

  const place = steps.indexOf(step);
  const [previous, following] = [steps[place - 1], steps[place + 1]];
  const go = (to: OnboardingStep): void => void navigate(pathOf(to), { state: { from } });
  const onward = step === 'home' ? 'onboarding.start' : 'onboarding.continue';
  const controls = {
    verb: t(following ? onward : 'onboarding.finish'),
    back: previous && (
      <Button size="md" variant="default" onClick={() => go(previous)}>
        {t('onboarding.back')}
      </Button>
    ),
    async onSaved(): Promise<void> {
      await write(CompleteOnboardingStepDocument, { step });
      // After the last step that was due, the profile has already led away from here.
      if (following && isHere.current) go(following);
    },
  };
  const Form = STEP_FORMS[step];
  const progress = t('onboarding.progress', { step: place + 1, steps: steps.length });

  return (
    <Box mih="100dvh" bg="var(--foyer-page)">
      <Container size={640}>
        <TopBar />
        <Stack component="main" mt={{ base: 0, sm: 'xl' }}>
          {steps.length > 1 && (
            <Stack gap={6}>
              <Progress value={(100 * (place + 1)) / steps.length} aria-label={progress} />
              <Text size="xs" c="dimmed">
                {progress}
              </Text>
            </Stack>
          )}
          <Heading step={step} changed={steps.length === 1} />
          <StepContext value={controls}>
            <Form key={step} profile={profile} />
          </StepContext>
        </Stack>
      </Container>
    </Box>
  );
}

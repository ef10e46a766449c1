import { Anchor } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DeviceCheck } from '#renderer/domain/DeviceCheck.tsx';
import { ConsentsForm } from '#renderer/domain/profile/ConsentsForm.tsx';
import { MatchmakingForm } from '#renderer/domain/profile/MatchmakingForm.tsx';
import { NotificationsForm } from '#renderer/domain/profile/NotificationsForm.tsx';
import { OptInForm } from '#renderer/domain/profile/OptInForm.tsx';
import type { OwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { ProfileForm } from '#renderer/domain/profile/ProfileForm.tsx';
import { SettingsForm } from '#renderer/domain/profile/SettingsForm.tsx';
import { PushPermission } from '#renderer/domain/PushPermission.tsx';
import type { OnboardingStep } from '#shared/profile.ts';
import { Welcome } from './Welcome.tsx';

interface Props {
  profile: OwnProfile;
}

function Policy({ profile }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ConsentsForm profile={profile} />
      <Anchor component={Link} to="/user/policy" size="sm" ta="center" pb="md" underline="always">
        {t('onboarding.disagree')}
      </Anchor>
    </>
  );
}

export const STEP_FORMS: Record<OnboardingStep, ComponentType<Props>> = {
  home: Welcome,
  profile: ProfileForm,
  matchmaking: MatchmakingForm,
  networking: (props) => <OptInForm {...props} optIns={['networking', 'availableForWork']} />,
  push: () => (
    <SettingsForm>
      <PushPermission />
    </SettingsForm>
  ),
  notification: NotificationsForm,
  videochat: (props) => (
    <OptInForm {...props} optIns={['videoChat']}>
      <DeviceCheck />
    </OptInForm>
  ),
  policy: Policy,
  appointment: (props) => <OptInForm {...props} optIns={['acceptsMeetings']} />,
};

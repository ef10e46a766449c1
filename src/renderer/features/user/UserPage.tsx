import { Stack } from '@mantine/core';
import { CircleOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOwnProfile, type OwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { isOn } from '#shared/profile.ts';
import { SECTIONS, type SectionName } from './sections.ts';

export function UserPage(props: { section: SectionName; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page
      title={t(`profile.sections.${props.section}.title`)}
      text={t(`profile.sections.${props.section}.text`)}
      width={640}
      back={<BackLink to="/user" label={t('app.account')} />}
    >
      <Stack>{props.children}</Stack>
    </Page>
  );
}

/** A page that waits for the profile. */
export function SettingsPage(props: {
  section: SectionName;
  children: (profile: OwnProfile) => ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { section, children } = props;
  const { profile, error, retry } = useOwnProfile();
  if (!profile) return <Waiting error={error} reload={retry} />;
  if (!isOn(profile.modules, SECTIONS[section].modules)) {
    const title = t(`profile.sections.${section}.title`);
    return <Notice icon={CircleOff} title={title} text={t('error.module_off')} />;
  }
  return <UserPage section={section}>{children(profile)}</UserPage>;
}

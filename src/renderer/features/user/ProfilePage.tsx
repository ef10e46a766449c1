import type { ReactNode } from 'react';
import { ProfileForm } from '#renderer/domain/profile/ProfileForm.tsx';
import { SettingsPage } from './UserPage.tsx';

export default function ProfilePage(): ReactNode {
  return (
    <SettingsPage section="profile">{(profile) => <ProfileForm profile={profile} />}</SettingsPage>
  );
}
